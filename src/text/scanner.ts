import { instantiate } from "../wasm.js";
import { detachedFaces, uprightFaces } from "./emoticon-shapes.js";
import { type NormalText, normalise } from "./normalise.js";
import { longestFold } from "./plain-spelling.js";
import { binary } from "./scanner.generated.js";
import { cueRoles, cues } from "./scope.js";
import { hashesOf } from "./word-hash.js";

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
export const Field = { start: 0, end: 1, kind: 2, marks: 3, first: 4, second: 5, cue: 6 } as const;
export const recordSize = 8;

/** What wasm/scanner exports. An address counts bytes. */
interface Grammar {
  readonly memory: WebAssembly.Memory;
  readonly lowerCaseTable: WebAssembly.Global;
  readonly pictographTable: WebAssembly.Global;
  readonly textAddress: WebAssembly.Global;
  addFace(first: number, second: number, firstCode: number, secondCode: number, isUpright: boolean): void;
  addCue(first: number, second: number, cue: number, usualFirst: number, usualSecond: number, role: number): void;
  /** Makes the normal text from ASCII bytes. Returns 0 if they need `normalise` after all. */
  widen(bytes: number, length: number): number;
  /** Writes a record for each token of the normal text, and returns their number. */
  scan(length: number, records: number): number;
}

/** Room for the spaces after the text, which let the grammar look ahead freely. */
const margin = 32;
const encoder = new TextEncoder();

/**
 * The one tokeniser. It leaves each token as a record of numbers, with the hashes of its form, and makes no string;
 * `tokenize` turns the records into objects. They hold until the next scan.
 */
class Scanner {
  records: Int32Array = new Int32Array();
  count = 0;
  /** The length of the normal text. */
  length = 0;
  readonly #grammar = instantiate<Grammar>(binary);
  #bytes = new Uint8Array();
  #normal: NormalText = this.#reserve(1024);
  /** The text itself, if it was normal already. */
  #plain: string | undefined;

  constructor() {
    const grammar = this.#grammar;
    for (const character of "0123456789abcdefghijklmnopqrstuvwxyz") {
      for (const spelling of [character, character.toUpperCase()])
        this.#normal.lowerCase[spelling.charCodeAt(0)] = character.charCodeAt(0);
    }
    for (const faces of [detachedFaces, uprightFaces]) {
      for (const face of faces)
        grammar.addFace(...hashesOf(face), face.charCodeAt(0), face.charCodeAt(1), faces === uprightFaces);
    }
    cues.forEach(({ form, role }, cue) => {
      for (const spelling of [form, form.replace("'", "")])
        grammar.addCue(...hashesOf(spelling), cue, ...hashesOf(form), cueRoles.indexOf(role));
    });
  }

  scan(text: string): void {
    if (text.length * longestFold + margin > this.#normal.codes.length) this.#normal = this.#reserve(2 * text.length);
    // The bytes lie where the records will.
    const address = this.records.byteOffset;
    const isPlain =
      encoder.encodeInto(text, this.#bytes).written === text.length && this.#grammar.widen(address, text.length) === 1;
    this.#plain = isPlain ? text : undefined;
    this.length = isPlain ? text.length : normalise(text, this.#normal);
    if (!isPlain) for (let i = 0; i < 4; i++) this.#normal.codes[this.length + i] = 0x20;
    this.count = this.#grammar.scan(this.length, address);
  }

  /** The place in the original text of a position in the normal one. */
  origin(position: number): number {
    return this.#plain === undefined ? this.#normal.origins[position] : position;
  }

  /** A part of the normal text. */
  slice(start: number, end: number): string {
    if (this.#plain !== undefined) return this.#plain.slice(start, end);
    let text = "";
    for (let i = start; i < end; i += 4096) {
      text += String.fromCharCode.apply(null, this.#normal.codes.subarray(i, Math.min(i + 4096, end)) as never);
    }
    return text;
  }

  #reserve(textLength: number): NormalText {
    const { memory, textAddress, lowerCaseTable, pictographTable } = this.#grammar;
    const capacity = Math.ceil((textLength * longestFold + margin) / 16) * 16;
    const recordsAddress = textAddress.value + 2 * capacity;
    memory.grow(
      Math.max(0, Math.ceil((recordsAddress + 4 * recordSize * capacity - memory.buffer.byteLength) / 0x10000)),
    );
    this.records = new Int32Array(memory.buffer, recordsAddress, recordSize * capacity);
    this.#bytes = new Uint8Array(memory.buffer, recordsAddress, capacity);
    return {
      codes: new Uint16Array(memory.buffer, textAddress.value, capacity),
      origins: new Int32Array(capacity),
      lowerCase: new Uint16Array(memory.buffer, lowerCaseTable.value, 0x10000),
      pictographs: new Uint8Array(memory.buffer, pictographTable.value, 0x20000),
    };
  }
}

export const scanner: Scanner = new Scanner();
