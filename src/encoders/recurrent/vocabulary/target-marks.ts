import { Field, recordSize, type Scanner } from "../../../text/scanner.js";
import type { Span } from "../../../text/spans/span.js";

/** Where a token stands to a target's mentions. A network that reads forwards learns from these what to keep in mind. */
const TargetMark = { ahead: 1, near: 2, inside: 4, passed: 8 } as const;

/** In a token's record, these marks lie above the scanner's own. */
export const firstTargetBit = 5;

/** A token this close before a mention may describe it, as in "a really awful battery". */
const nearTokens = 3;

/** Marks the tokens of one text, which starts at `offset` of a scan that kept its origins. */
export function markTargets(scanner: Scanner, index: number, mentions: readonly Span[], offset: number): void {
  const records = scanner.recordsOf(index);
  let mention = mentions.length - 1;
  let distance = Number.NaN;
  for (let record = records.length - recordSize; record >= 0; record -= recordSize) {
    const end = scanner.origin(records[record + Field.end]) - offset;
    while (mention >= 0 && mentions[mention].start >= end) mention--;
    const isInside = mention >= 0 && mentions[mention].end > scanner.origin(records[record + Field.start]) - offset;
    distance = isInside ? 0 : distance + 1;
    records[record + Field.marks] |= markAt(distance) << firstTargetBit;
  }
}

/** `distance` counts the tokens up to the next mention, and is NaN after the last. */
function markAt(distance: number): number {
  if (Number.isNaN(distance)) return TargetMark.passed;
  if (distance === 0) return TargetMark.inside;
  return distance <= nearTokens ? TargetMark.near : TargetMark.ahead;
}
