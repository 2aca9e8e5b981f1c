// The words that say what language a text is in. They are cut finer than tokens: "l'ho" is "l" and "ho".
import { apostrophe, codeAt, isOneOf, isWordCode, lowerCase, spells, Trace, traceAddress } from "../characters";
import { Field, Kind, recordBytes } from "../records";

// The piece that `nextPiece` found.
export let start = 0;
export let end = 0;
export let opensSentence = false;

let record: usize = 0;
let recordsEnd: usize = 0;

export function startPieces(records: usize, count: usize): void {
  record = records;
  recordsEnd = records + count * recordBytes;
  start = end = 0;
}

export function hasTrace(from: i32, to: i32, trace: Trace): bool {
  for (let position = from; position < to; position++) if (load<u8>(position, traceAddress) == trace) return true;
  return false;
}

/** Where the piece at `from` ends. An English ending such as "'ll" belongs to it. */
export function pieceEnd(from: i32): i32 {
  let to = from;
  while (isWordCode(codeAt(to))) to++;
  if (codeAt(to) != apostrophe) return to;
  const isLong = spells(to, "'re") || spells(to, "'ve") || spells(to, "'ll");
  const length = isLong ? 3 : isOneOf(lowerCase(codeAt(to + 1)), "stmd") ? 2 : 0;
  return isWordCode(codeAt(to + length)) ? to : to + length;
}

/** Moves on, past handles, hashtags, tickers and links. Returns false at the text's end. */
export function nextPiece(): bool {
  opensSentence = end == 0;
  for (; record < recordsEnd; record += recordBytes) {
    const kind = load<i32>(record, Field.kind);
    const first = load<i32>(record);
    if (kind >= Kind.emoticon && isOneOf(codeAt(first), ".!?:")) opensSentence = true;
    if ((kind != Kind.word && kind != Kind.number) || (first > 0 && isOneOf(codeAt(first - 1), "$&"))) continue;
    // Posts that were made anonymous have "http" in place of a link.
    if (spells(first, "http")) continue;
    for (let from = max(first, end); from < load<i32>(record, Field.end); from++) {
      if (!isWordCode(codeAt(from))) continue;
      opensSentence = opensSentence || hasTrace(end, from, Trace.lineBreak);
      start = from;
      end = pieceEnd(from);
      return true;
    }
  }
  return false;
}
