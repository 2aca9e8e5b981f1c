import { messageOf } from "../../errors.js";
import { limits } from "../../limits.js";
import { BrokenRecord } from "../post.js";

/** The offset of the quote that closes the string opened at `open`; -1 if there is none. */
function endOfString(text: string, open: number): number {
  for (let close = text.indexOf('"', open + 1); close >= 0; close = text.indexOf('"', close + 1)) {
    let backslashes = 0;
    while (text[close - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return close;
  }
  return -1;
}

export const tooDeep = `this JSON is nested more than ${limits.jsonDepth} deep, which is the limit.\nFlatten the record.`;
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
export function endOfValue(text: string, start: number): number | "unfinished" | "too deep" {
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

/** A value if it can be parsed, or else `otherwise`. A broken record is reported later, with its place. */
export function tryParseJson(text: string, otherwise?: unknown): unknown {
  try {
    return parseJson(text);
  } catch {
    return otherwise;
  }
}
