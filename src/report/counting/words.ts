// A post's words, as far as they tell it from another. No string is made of them: that took longer than the model.
import { joinHashes } from "./fingerprints.js";

const [isKnown, opensWord, inWord, inHashtag, inMention, isSpace, isUnspaced] = [1, 2, 4, 8, 16, 32, 64];
const patterns = [
  [opensWord, /\p{L}/u],
  [inWord, /[\p{L}\p{M}\p{N}]/u],
  [inHashtag, /[\p{L}\p{N}_]/u],
  [inMention, /[\w.@-]/],
  [isSpace, /\s/],
  [isUnspaced, /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u],
] as const;
const [at, hash] = Buffer.from("@#");

/** By code point. Each is filled in when it is first met. */
const kinds = new Uint8Array(0x11_0000);

function learn(point: number): number {
  const character = String.fromCodePoint(point);
  return (kinds[point] = patterns.reduce(
    (kind, [flag, pattern]) => (pattern.test(character) ? kind | flag : kind),
    isKnown,
  ));
}

const kindOf = (point: number): number => kinds[point] || learn(point);

/** Where a run of characters of one kind ends. */
function endOfRun(text: string, start: number, kind: number): number {
  let end = start;
  while (end < text.length) {
    const point = text.codePointAt(end) as number;
    if ((kindOf(point) & kind) === 0) break;
    end += point > 0xffff ? 2 : 1;
  }
  return end;
}

/** The words of the text that was read last, without mentions, and without hashtags that end it or stand before another. */
export class Words {
  count = 0;
  /** How many of their characters are of a script without spaces. */
  unspaced = 0;
  #text = "";
  /** For each word: its start, and two hashes. */
  readonly #fields: number[] = [];

  read(text: string): this {
    this.#text = text;
    this.count = this.unspaced = 0;
    for (let next = 0; next < text.length; ) {
      const point = text.codePointAt(next) as number;
      if (kindOf(point) & opensWord) {
        next = this.#readWord(text, next);
      } else if (point === at) {
        next = endOfRun(text, next, inMention);
      } else if (point === hash) {
        const after = endOfRun(text, endOfRun(text, next + 1, inHashtag), isSpace);
        next = after === text.length || text[after] === "#" ? after : next + 1;
      } else {
        next++;
      }
    }
    return this;
  }

  #readWord(text: string, start: number): number {
    let end = start;
    let first = 0x811c9dc5 | 0;
    let second = 5381;
    while (end < text.length) {
      const point = text.codePointAt(end) as number;
      const kind = kindOf(point);
      if ((kind & inWord) === 0) break;
      if (kind & isUnspaced) this.unspaced++;
      first = Math.imul(first ^ point, 0x01000193);
      second = (Math.imul(second, 0x2c9277b5) + point) | 0;
      end += point > 0xffff ? 2 : 1;
    }
    const field = 3 * this.count++;
    this.#fields[field] = start;
    this.#fields[field + 1] = first;
    this.#fields[field + 2] = second;
    return end;
  }

  /** The fingerprint of the words from `start` up to `end`. */
  print(start = 0, end: number = this.count): number {
    let first = 0;
    let second = 0;
    for (let word = start; word < end; word++) {
      first = Math.imul(first ^ (first >>> 15) ^ this.#fields[3 * word + 1], 0x85ebca6b);
      second = Math.imul(second ^ (second >>> 13) ^ this.#fields[3 * word + 2], 0xc2b2ae35);
    }
    return joinHashes(first, second);
  }

  /** Whether a pattern finds any of the words from `start` up to `end`. */
  has(pattern: RegExp, start: number, end: number): boolean {
    for (let word = start; word < end; word++) {
      const from = this.#fields[3 * word];
      if (pattern.test(this.#text.slice(from, endOfRun(this.#text, from, inWord)))) return true;
    }
    return false;
  }
}
