import { SenttwiError } from "../errors.js";
import { type TextWriter, textWriter } from "./code-units.js";
import { detachedFaces, uprightFaces } from "./emoticon-shapes.js";
import { longestFold } from "./plain-spelling.js";
import { type Cue, cueRoles } from "./scope.js";
import type { TextModule } from "./text-module.js";

export const tokenKinds = ["word", "hashtag", "number", "mention", "url", "emoticon", "emoji", "punctuation"] as const;
export type TokenKind = (typeof tokenKinds)[number];

/** Indices into `tokenKinds`. */
export const Kind = {
  word: 0,
  hashtag: 1,
  number: 2,
  mention: 3,
  url: 4,
  emoticon: 5,
  emoji: 6,
  punctuation: 7,
} as const;

/** Where each number lies in a token's record. `start` and `end` count in the normal text. */
export const Field = { start: 0, end: 1, kind: 2, marks: 3, cue: 6 } as const;
export const recordSize = 8;

/** Where each number lies in what the module knows of a text. `records` is an address in bytes. A plain word is no hashtag. */
export const PostField = {
  length: 0,
  normalEnd: 1,
  records: 2,
  tokens: 3,
  hasSigns: 4,
  words: 5,
  familiarWords: 6,
  plainWords: 8,
  familiarPlainWords: 9,
} as const;
const postSize = 16;
/** So many texts can be scanned side by side. */
export const mostPosts = 64;
/** More text than this gains nothing from being scanned together. */
const mostTogether = 64_000;

/** Where the texts from `start` on end that are to be scanned side by side. */
export function groupEnd(texts: readonly string[], start: number): number {
  const last = Math.min(texts.length, start + mostPosts);
  let end = start + 1;
  let { length } = texts[start];
  while (end < last && length + texts[end].length <= mostTogether) length += texts[end++].length;
  return end;
}

/** Room after each text, which lets SIMD loops and the grammar look ahead freely. */
const margin = 32;

/**
 * The one tokeniser. It leaves each token as a record of numbers, with a hash of its form, and makes no string;
 * `tokenize` turns the records into objects. They hold until the next scan.
 */
export class Scanner {
  readonly #module: TextModule;
  readonly #hasScopes: boolean;
  readonly #posts: number;
  readonly #normal: number;
  #records = 0;
  #capacity = 0;
  #origins = 0;
  #units = 0;
  #original: Uint16Array = new Uint16Array();
  #write: TextWriter = () => {};

  /** `cues` are the words that open and close scopes. Without them, the records get no scopes and no cues. */
  constructor(module: TextModule, cues: readonly Cue[] | undefined) {
    const { exports } = module;
    this.#module = module;
    this.#hasScopes = cues !== undefined;
    this.#posts = exports.posts.value / 4;
    this.#normal = exports.textAddress.value / 4;
    exports.addFaces(module.spell(detachedFaces.join(" ")), false);
    exports.addFaces(module.spell(uprightFaces.join(" ")), true);
    cues?.forEach(({ form, role }, cue) => {
      exports.addCue(module.spell(form), cue, cueRoles.indexOf(role));
      exports.addCueSpelling(module.spell(form.replace("'", "")), cue);
    });
  }

  /** The arena's address of the `PostField`s of a text that was scanned. */
  postAt(index: number): number {
    return this.#posts + index * postSize;
  }

  /** The records of a text that was scanned. */
  recordsOf(index: number): Int32Array {
    const { integers } = this.#module;
    const first = integers[this.postAt(index) + PostField.records] / 4;
    return integers.subarray(first, first + recordSize * integers[this.postAt(index) + PostField.tokens]);
  }

  /** Whether it has one of the signs of a letter or of markup. */
  hasSigns(index: number): boolean {
    return this.#module.integers[this.postAt(index) + PostField.hasSigns] !== 0;
  }

  /**
   * Scans a group of texts (see `groupEnd`) as if a line break joined them. Without `keepsOrigins`, scanning is quicker
   * and `origin` cannot be used.
   */
  scanAll(texts: readonly string[], keepsOrigins: boolean): void {
    const module = this.#module;
    const count = texts.length;
    for (let index = 0; index < count; index++)
      module.integers[this.postAt(index) + PostField.length] = texts[index].length;
    const joined = count === 1 ? texts[0] : texts.join("\n");
    const needed = joined.length * longestFold + count * margin;
    // The view is also empty after the memory has grown.
    if (needed > this.#original.length) this.#reserve(needed);
    this.#write(joined);
    module.original = joined;
    module.exports.tokenise(4 * this.#units, count, 4 * this.#records, keepsOrigins ? 4 * this.#origins : 0);
    if (this.#hasScopes) module.exports.markScopes(count);
  }

  /** The place in the original text of a position in the normal one. */
  origin(position: number): number {
    return this.#module.integers[this.#origins + position];
  }

  /** The code unit at a position of the normal text. */
  normalCode(position: number): number {
    return (this.#module.integers[this.#normal + (position >> 1)] >>> (16 * (position & 1))) & 0xffff;
  }

  normalText(): string {
    const module = this.#module;
    if (/^[ -%'-_a-~]*$/.test(module.original)) return module.original;
    return module.textAt(4 * this.#normal, module.integers[this.#posts + PostField.normalEnd]);
  }

  #reserve(needed: number): void {
    const module = this.#module;
    if (needed > module.capacity) throw new SenttwiError("The text is too long to tokenise. Split it into posts.");
    if (needed > this.#capacity) {
      this.#capacity = Math.min(2 * needed + 4096, module.capacity);
      this.#units = module.allocate(this.#capacity / 2);
      this.#records = module.allocate(recordSize * this.#capacity);
      this.#origins = module.allocate(this.#capacity);
    }
    this.#original = module.codeUnits(4 * this.#units, this.#capacity);
    this.#write = textWriter(this.#original);
  }
}
