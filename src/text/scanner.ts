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

/** Room after the text, which lets SIMD loops and the grammar look ahead freely. */
const margin = 32;

/**
 * The one tokeniser. It leaves each token as a record of numbers, with a hash of its form, and makes no string;
 * `tokenize` turns the records into objects. They hold until the next scan.
 */
export class Scanner {
  /** The records' address in bytes. */
  address = 0;
  count = 0;
  readonly #module: TextModule;
  #length = 0;
  #capacity = 0;
  #origins = 0;
  #original: Uint16Array = new Uint16Array();
  #write: TextWriter = () => {};

  /** `cues` are the words that open and close scopes. */
  constructor(module: TextModule, cues: readonly Cue[]) {
    const { exports } = module;
    this.#module = module;
    for (const face of detachedFaces) exports.addFace(module.spell(face), false);
    for (const face of uprightFaces) exports.addFace(module.spell(face), true);
    cues.forEach(({ form, role }, cue) => {
      exports.addCue(module.spell(form), cue, cueRoles.indexOf(role));
      exports.addCueSpelling(module.spell(form.replace("'", "")), cue);
    });
  }

  get records(): Int32Array {
    return this.#module.integers.subarray(this.address / 4, this.address / 4 + recordSize * this.count);
  }

  /** Without `keepsOrigins`, scanning is quicker and `origin` cannot be used. */
  scan(text: string, keepsOrigins: boolean): void {
    const module = this.#module;
    const needed = text.length * longestFold + margin;
    // The view is also empty after the memory has grown.
    if (needed > this.#original.length) this.#reserve(needed);
    this.#write(text);
    module.original = text;
    this.#length = module.exports.normalise(this.address, text.length, keepsOrigins ? 4 * this.#origins : 0);
    this.count = module.exports.scan(this.#length, this.address);
  }

  /** The place in the original text of a position in the normal one. */
  origin(position: number): number {
    return this.#module.integers[this.#origins + position];
  }

  normalText(): string {
    const module = this.#module;
    if (/^[ -%'-_a-~]*$/.test(module.original)) return module.original;
    const codes = module.codeUnits(module.exports.textAddress.value, this.#length);
    let text = "";
    for (let i = 0; i < codes.length; i += 4096)
      text += String.fromCharCode.apply(null, codes.subarray(i, i + 4096) as never);
    return text;
  }

  #reserve(needed: number): void {
    const module = this.#module;
    if (needed > module.capacity) throw new SenttwiError("The text is too long to tokenise. Split it into posts.");
    if (needed > this.#capacity) {
      this.#capacity = Math.min(2 * needed + 4096, module.capacity);
      this.address = 4 * module.allocate(recordSize * this.#capacity);
      this.#origins = module.allocate(this.#capacity);
    }
    // The original text lies where the records will.
    this.#original = module.codeUnits(this.address, this.#capacity);
    this.#write = textWriter(this.#original);
  }
}
