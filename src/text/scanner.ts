import { SenttwiError } from "../errors.js";
import { detachedFaces, uprightFaces } from "./emoticon-shapes.js";
import { type NormalText, normaliseSpecial } from "./normalise.js";
import { longestFold } from "./plain-spelling.js";
import { cueRoles, cues } from "./scope.js";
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

/** Room for the spaces after the text, which let the grammar look ahead freely. */
const margin = 32;
const encoder = new TextEncoder();

/**
 * The one tokeniser. It leaves each token as a record of numbers, with a hash of its form, and makes no string;
 * `tokenize` turns the records into objects. They hold until the next scan.
 */
export class Scanner {
  records: Int32Array = new Int32Array();
  /** The records' address in bytes. */
  address = 0;
  count = 0;
  /** The length of the normal text. */
  length = 0;
  readonly #module: TextModule;
  readonly #keepsOrigins: boolean;
  readonly #spellings = new Map<number, string>();
  #bytes = new Uint8Array();
  #capacity = 0;
  #normal: NormalText;
  #text = "";
  /** How much of the text was normal already. */
  #plainLength = 0;

  /** Without `keepsOrigins`, scanning is quicker and `origin` cannot be used. */
  constructor(module: TextModule, { keepsOrigins }: { keepsOrigins: boolean }) {
    const { exports } = module;
    this.#module = module;
    this.#keepsOrigins = keepsOrigins;
    this.#normal = this.#reserve(2048);
    for (const character of "0123456789abcdefghijklmnopqrstuvwxyz") {
      for (const spelling of [character, character.toUpperCase()])
        this.#normal.lowerCase[spelling.charCodeAt(0)] = character.charCodeAt(0);
    }
    for (const face of detachedFaces) exports.addFace(module.spell(face), false);
    for (const face of uprightFaces) exports.addFace(module.spell(face), true);
    cues.forEach(({ form, role }, cue) => {
      exports.addCue(module.spell(form), cue, cueRoles.indexOf(role));
      exports.addCueSpelling(module.spell(form.replace("'", "")), cue);
    });
  }

  scan(text: string): void {
    const { exports } = this.#module;
    const needed = text.length * longestFold + margin;
    // The views are also empty after the memory has grown.
    if (needed > this.#bytes.length) this.#normal = this.#reserve(needed);
    const byteCount = encoder.encodeInto(text, this.#bytes).written;
    this.#text = text;
    this.length = this.#plainLength = exports.widen(this.address, byteCount, 0);
    if (this.length < byteCount) this.#normaliseRest(byteCount);
    this.count = exports.scan(this.length, this.address);
  }

  /** The place in the original text of a position in the normal one. */
  origin(position: number): number {
    return position < this.#plainLength || this.#plainLength === this.#text.length
      ? position
      : this.#normal.origins[position];
  }

  /** A part of the normal text. */
  slice(start: number, end: number): string {
    if (end <= this.#plainLength) return this.#text.slice(start, end);
    let text = "";
    for (let i = start; i < end; i += 4096) {
      text += String.fromCharCode.apply(null, this.#normal.codes.subarray(i, Math.min(i + 4096, end)) as never);
    }
    return text;
  }

  /** Takes turns between the characters that need care and the plain ASCII between them. */
  #normaliseRest(byteCount: number): void {
    const cursor = { position: this.length, byte: this.length, length: this.length };
    const { origins } = this.#normal;
    while (cursor.byte < byteCount) {
      normaliseSpecial(this.#text, cursor, this.#normal);
      const plain = this.#module.exports.widen(this.address + cursor.byte, byteCount - cursor.byte, cursor.length);
      if (this.#keepsOrigins) for (let i = 0; i <= plain; i++) origins[cursor.length + i] = cursor.position + i;
      cursor.position += plain;
      cursor.byte += plain;
      cursor.length += plain;
    }
    this.length = cursor.length;
  }

  #reserve(needed: number): NormalText {
    const module = this.#module;
    if (needed > module.capacity) throw new SenttwiError("The text is too long to tokenise. Split it into posts.");
    if (needed > this.#capacity) {
      this.#capacity = Math.min(2 * needed, module.capacity);
      this.address = 4 * module.allocate(recordSize * this.#capacity);
    }
    const { buffer } = module.floats;
    const { textAddress, lowerCaseTable, pictographTable } = module.exports;
    this.records = new Int32Array(buffer, this.address, recordSize * this.#capacity);
    // The bytes lie where the records will.
    this.#bytes = new Uint8Array(buffer as ArrayBuffer, this.address, this.#capacity);
    return {
      codes: new Uint16Array(buffer, textAddress.value, this.#capacity),
      origins: new Int32Array(this.#capacity),
      lowerCase: new Uint16Array(buffer, lowerCaseTable.value, 0x10000),
      pictographs: new Uint8Array(buffer, pictographTable.value, 0x20000),
      spellings: this.#spellings,
    };
  }
}
