import { isUtf8 } from "node:buffer";
import { SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import type { Part } from "../format.js";
import { addNotice } from "../notices.js";
import type { Layout, Setting } from "../post.js";
import { type Source, type Start, sourceFault, withoutFences } from "./source.js";

/** Where records are in a text. A cutter fills it in. */
export interface Cut {
  /** Offsets in the text, which mean what the cutter says. */
  readonly marks: number[];
  /** The line at which each record starts. */
  readonly places: number[];
  /** What was left out or found amiss, each time with its line. */
  readonly noticed: [kind: string, line: number][];
  /** Each record's setting, from a cutter that knows of any. */
  settings?: (Setting | undefined)[];
  /** Where the text that is not cut yet starts, and its line. */
  rest: number;
  line: number;
  /** Why the text at `rest` can never be cut. */
  fault?: string;
}

/** Finds the whole records of a text. Its next text starts with what it left of this one. */
export type Cutter = (text: string, isLast: boolean, cut: Cut) => void;

/** Marks are cheap to send to another thread, where many small strings are not. */
export interface MarkedText extends Part {
  readonly text: string;
  readonly marks: Int32Array;
  readonly settings?: Cut["settings"];
}

/** Records that all have the same columns. */
export type TablePart = MarkedText & { readonly layout: Layout };

/** Runs a cutter through a source, giving records as soon as their bytes arrive. */
export async function* cutSource(source: Source, cutter: Cutter): AsyncIterable<MarkedText> {
  const decoder = new TextDecoder(source.encoding, { fatal: true });
  const chunks = source.chunks[Symbol.asyncIterator]();
  let [text, line, tried] = ["", source.isFenced ? 2 : 1, 0];
  for (let isLast = false; !isLast; ) {
    let chunk: Buffer | undefined;
    try {
      chunk = (await chunks.next()).value;
      isLast = chunk === undefined;
      text += decoder.decode(chunk, { stream: !isLast });
    } catch (error) {
      throw sourceFault(error, source, `${source.file}, line ${line + countLines(text) + linesOfUtf8(chunk)}`);
    }
    if (source.isFenced) text = withoutFences(text, isLast);
    // A huge record is tried again only when it has doubled, which keeps the time linear.
    if (!isLast && tried > 2 ** 20 && text.length < Math.min(2 * tried, limits.recordBytes)) continue;
    const cut: Cut = { marks: [], places: [], noticed: [], rest: 0, line };
    cutter(text, isLast, cut);
    for (const [kind, at] of cut.noticed) addNotice(source.notices, kind, `${source.file}, line ${at}`);
    if (cut.places.length > 0) {
      yield { places: new Float64Array(cut.places), text, marks: new Int32Array(cut.marks), settings: cut.settings };
    }
    text = text.slice(cut.rest);
    [line, tried] = [cut.line, text.length];
    if (isPastLimit(text)) {
      cut.fault ??=
        `this record is longer than the limit of ${limits.recordBytes / 2 ** 20} MB.\n` +
        "Look for a quote or a bracket that is never closed, or name the format with --from.";
    }
    if (cut.fault) throw new SenttwiError(`${source.file}, line ${line}: ${cut.fault}`);
  }
}

export const isPastLimit = (record: string): boolean =>
  record.length > limits.recordBytes / 3 && Buffer.byteLength(record) > limits.recordBytes;

/** How many lines a chunk has before the first that is not UTF-8. It may begin inside a character. */
function linesOfUtf8(chunk: Buffer | undefined): number {
  const lines =
    chunk
      ?.toString("latin1")
      .replace(/^[\x80-\xbf]{1,3}/, "")
      .split("\n") ?? [];
  return Math.max(
    lines.findIndex((line) => !isUtf8(Buffer.from(line, "latin1"))),
    0,
  );
}

/** Runs a cutter on the start of a source alone. */
export function cutSample({ sample, isWhole }: Start, cutter: Cutter): Cut & { readonly text: string } {
  const cut: Cut = { marks: [], places: [], noticed: [], rest: 0, line: 1 };
  cutter(sample, isWhole, cut);
  return { ...cut, text: sample };
}

/** Marks the start and the end of each line. */
export function lineCutter(newline: string, blankLines: "keep" | "skip"): Cutter {
  return (text, isLast, cut) => {
    while (cut.rest < text.length) {
      const start = cut.rest;
      const found = text.indexOf(newline, start);
      if (found < 0 && !isLast) return;
      const next = found < 0 ? text.length : found;
      const end = next > start && text[next - 1] === "\r" ? next - 1 : next;
      if (blankLines === "keep" || text.charCodeAt(start) > 32 || text.slice(start, end).trim() !== "") {
        cut.marks.push(start, end);
        cut.places.push(cut.line);
      }
      cut.rest = next + 1;
      cut.line++;
    }
  };
}

/** Gives each next span of a text whose marks are starts and ends. */
export function spanReader({ text, marks }: { text: string; marks: ArrayLike<number> }): () => string {
  let next = 0;
  return () => text.slice(marks[next++], marks[next++]);
}

/** The lines at the start of a source that are not blank. */
export function sampleLines(start: Start): string[] {
  const cut = cutSample(start, lineCutter(start.newline, "skip"));
  return cut.places.slice(0, 1000).map(spanReader(cut));
}

/** The line breaks in a text. */
export function countLines(text: string, newline = "\n"): number {
  let count = 0;
  for (let at = text.indexOf(newline); at >= 0; at = text.indexOf(newline, at + 1)) count++;
  return count;
}

/** Gives a function that takes the first `count` records off a file's parts. `marksOf` counts the first one's marks. */
export function recordDropper(count: number, marksOf: (marks: Int32Array) => number): (part: MarkedText) => MarkedText {
  let left = count;
  return (part) => {
    let { places, marks } = part;
    for (; left > 0 && places.length > 0; left--)
      [places, marks] = [places.subarray(1), marks.subarray(marksOf(marks))];
    return { ...part, places, marks };
  };
}
