import { messageOf } from "../../errors.js";
import { limits } from "../../limits.js";
import { type Cutter, countLines } from "../bytes/cut.js";
import { BrokenRecord } from "../collector.js";

/** The offset of the quote that closes the string opened at `open`; -1 if there is none. */
function endOfString(text: string, open: number): number {
  for (let close = text.indexOf('"', open + 1); close >= 0; close = text.indexOf('"', close + 1)) {
    let backslashes = 0;
    while (text[close - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return close;
  }
  return -1;
}

const tooDeep = `this JSON is nested more than ${limits.jsonDepth} deep, which is the limit.\nFlatten the record.`;
const numberPattern = /-?\d+(\.\d+)?([eE][+-]?\d+)?|NaN|-?Infinity/y;

/**
 * `JSON.parse` within the limit on nesting. A whole number that a double would round becomes a string, and the NaN
 * that Python writes for a missing value becomes null.
 */
export function parseJson(text: string): unknown {
  let [exact, copied, depth] = ["", 0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      at = endOfString(text, at);
      if (at < 0) break;
    } else if (character === "{" || character === "[") {
      if (++depth > limits.jsonDepth) throw new BrokenRecord(tooDeep);
    } else if (character === "}" || character === "]") {
      depth--;
    } else if (character === "-" || character === "N" || character === "I" || (character >= "0" && character <= "9")) {
      numberPattern.lastIndex = at;
      const end = numberPattern.test(text) ? numberPattern.lastIndex : at + 1;
      const number = text.slice(at, end);
      const isLong = number.length > 15 && /^-?\d+$/.test(number) && !Number.isSafeInteger(Number(number));
      if (isLong || number === "NaN" || number.endsWith("Infinity")) {
        exact += text.slice(copied, at) + (isLong ? `"${number}"` : "null");
        copied = end;
      }
      at = end - 1;
    }
  }
  try {
    return JSON.parse(exact + text.slice(copied));
  } catch (error) {
    throw new BrokenRecord(`this record is cut off or is not valid JSON (${messageOf(error)}).\nMend it or remove it.`);
  }
}

/** The offset after the JSON value at `start`. */
function endOfValue(text: string, start: number): number | "unfinished" | "too deep" {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      at = endOfString(text, at);
      if (at < 0) break;
      if (depth === 0) return at + 1;
    } else if (character === "{" || character === "[") {
      if (++depth > limits.jsonDepth) return "too deep";
    } else if (depth === 0) {
      if (at > start && /[\s,:\]}]/.test(character)) return at;
    } else if ((character === "}" || character === "]") && --depth === 0) {
      return at + 1;
    }
  }
  return "unfinished";
}

/**
 * Marks the start and end of each record in JSON of any layout and any size. Records are the values at the top, the
 * items of arrays there, or the items of the array under the key `within`. `prefix` matches what stands before the JSON.
 */
export function jsonCutter({ within, prefix }: { within?: string; prefix?: RegExp }): Cutter {
  /** The brackets that are open around the records. */
  const open: string[] = [];
  let key: string | undefined;
  let isStart = true;
  return (text, isLast, cut) => {
    const pass = (end: number): void => {
      cut.line += countLines(text.slice(cut.rest, end));
      cut.rest = end;
    };
    if (isStart && prefix) {
      const match = prefix.exec(text);
      if (match === null && !isLast && text.length < 200) return;
      pass(match?.[0].length ?? 0);
    }
    isStart = false;
    while (cut.rest < text.length) {
      const character = text[cut.rest];
      const inside = open.at(-1);
      const opensRecords = inside === undefined || (inside === "{" && key === JSON.stringify(within));
      if (character === "[" ? opensRecords : character === "{" && inside === undefined && within !== undefined) {
        open.push(character);
        key = undefined;
      } else if (character === (inside === "[" ? "]" : inside && "}")) {
        open.pop();
      } else if (!" \t\r\n,:;".includes(character)) {
        const end = endOfValue(text, cut.rest);
        if (end === "too deep") cut.fault = tooDeep;
        if (typeof end === "string") break;
        if (inside === "{") {
          key = key === undefined ? text.slice(cut.rest, end) : undefined;
        } else {
          cut.marks.push(cut.rest, end);
          cut.places.push(cut.line);
        }
        pass(end);
        continue;
      }
      if (character === "\n") cut.line++;
      cut.rest++;
    }
    if (isLast && (open.length > 0 || cut.rest < text.length)) {
      cut.fault ??= "the JSON is cut off, or a quote or a bracket is never closed.\nMend it, or export the file again.";
    }
  };
}
