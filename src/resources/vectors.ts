import { SenttwiError } from "../errors.js";
import type { WordVectors } from "./types.js";

const [newline, space, minus, dot, zero] = Array.from("\n -.0", (character) => character.charCodeAt(0));

/** Reads word2vec's text format. Plain decimals, of which there are tens of millions, never become strings. */
export function parseVectors(bytes: Buffer): WordVectors {
  let position = bytes.indexOf(newline) + 1;
  const [rowCount, columnCount] = bytes.toString("latin1", 0, Math.min(position, 40)).trim().split(" ").map(Number);
  if (!(rowCount > 0 && columnCount > 0 && rowCount * columnCount < bytes.length)) {
    throw new SenttwiError("line 1: it must give the number of words and of dimensions that follow.");
  }
  const words: string[] = [];
  const values = new Float32Array(rowCount * columnCount);
  for (let row = 0; row < rowCount; row++) {
    const lineBreak = bytes.indexOf(newline, position);
    const end = lineBreak < 0 ? bytes.length : lineBreak;
    const wordEnd = bytes.indexOf(space, position);
    if (
      wordEnd < 0 ||
      !readNumbers(bytes, wordEnd + 1, end, values.subarray(row * columnCount, (row + 1) * columnCount))
    ) {
      throw new SenttwiError(`line ${row + 2}: it must have a word and ${columnCount} numbers.`);
    }
    words.push(bytes.toString("utf8", position, wordEnd));
    position = end + 1;
  }
  return { words, vectors: { rowCount, columnCount, values } };
}

function readNumbers(bytes: Buffer, start: number, end: number, out: Float32Array): boolean {
  let position = start;
  for (let column = 0; column < out.length; column++, position++) {
    if (position >= end) return false;
    const first = position;
    const sign = bytes[position] === minus ? -1 : 1;
    if (sign < 0) position++;
    let digits = 0;
    let divisor = 0;
    let isPlain = true;
    for (; position < end && bytes[position] > space; position++) {
      const digit = bytes[position] - zero;
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
        divisor *= 10;
      } else if (bytes[position] === dot) divisor = 1;
      else isPlain = false;
    }
    out[column] = isPlain ? (sign * digits) / (divisor || 1) : Number(bytes.toString("latin1", first, position));
    if (!Number.isFinite(out[column])) return false;
  }
  return true;
}
