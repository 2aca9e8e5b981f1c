import { Arena } from "../wasm.js";
import { type CharacterTables, readEntity, spell } from "./normalise.js";
import { binary } from "./text.generated.js";

/** What wasm/text exports. Its addresses count bytes. A `length` is that of the form that was last spelt out. */
interface TextExports {
  readonly lowerCaseTable: WebAssembly.Global;
  readonly pictographTable: WebAssembly.Global;
  readonly textAddress: WebAssembly.Global;
  readonly formAddress: WebAssembly.Global;
  readonly freeAddress: WebAssembly.Global;
  /** Where `normalise` leaves 1 if the text may have markup or a sign-off, and else 0. */
  readonly frameSigns: WebAssembly.Global;
  /** Where `resolve` leaves the slots of its words, the last word first. A slot's second number is its entry. */
  readonly found: WebAssembly.Global;
  /** Where `encode` leaves the numbers of words and of familiar words. */
  readonly wordCounts: WebAssembly.Global;

  addFace(length: number, isUpright: boolean): void;
  addCue(length: number, cue: number, role: number): void;
  addCueSpelling(length: number, cue: number): void;
  /** Makes the normal text of some code units, and returns its length. `origins` may be 0. */
  normalise(original: number, textLength: number, origins: number): number;
  /** Writes a record for each token of the normal text, and returns their number. */
  scan(textLength: number, records: number): number;

  /** Takes a table of words with `2 ** bits` slots, empty or filled. */
  useTable(table: number, bits: number, readsPieces: boolean): void;
  useMarks(firstMarkBit: number): void;
  addSpelling(length: number, word: number, traits: number): void;
  /** The word's index, or -1. */
  findWord(length: number): number;
  /** Returns the number of words that a token stands for: one, or several for a hashtag. */
  resolve(length: number, kind: number, isElongated: 0 | 1): number;
  /** Writes an index and its marks for each word of the records, and returns their number. */
  encode(records: number, count: number, sequence: number): number;

  // A network's sizes, and the arena's addresses of its tensors.
  useInput(
    aliasSteps: number,
    embeddings: number,
    dimensions: number,
    weights: number,
    factor: number,
    projectionSize: number,
    markProjections: number,
    addressesByWord: number,
    addressesById: number,
    roomForProjections: number,
  ): void;
  useEncoder(units: number, passageLength: number, recurrentWeights: number, feedback: number): void;
  useOutput(pooled: number, pooledSize: number, weights: number, classCount: number): void;
  /** Writes the pooled values, and the logits without their bias. It overwrites the sequence. */
  runNetwork(sequence: number, length: number, logits: number): void;
}

/** An instance of wasm/text. */
export class TextModule extends Arena<TextExports> {
  /** The most code units in a normal text or a form. */
  readonly capacity: number = (this.exports.formAddress.value - this.exports.textAddress.value) / 2;
  /** The text that `normalise` is given, whose entities it asks for. */
  original = "";
  #form: Uint16Array = new Uint16Array();

  constructor() {
    super(binary, {
      normalise: {
        readEntity: (position: number) => readEntity(this.original, position),
        spell: (codePoint: number, address: number) => spell(codePoint, this.codeUnits(address, 4), this.#tables()),
      },
    });
    this.allocate(this.exports.freeAddress.value / 4);
    const { lowerCase } = this.#tables();
    for (const character of "0123456789abcdefghijklmnopqrstuvwxyz") {
      lowerCase[character.toUpperCase().charCodeAt(0)] = lowerCase[character.charCodeAt(0)] = character.charCodeAt(0);
    }
  }

  /** A view that holds until the memory grows. */
  codeUnits(address: number, count: number): Uint16Array {
    return new Uint16Array(this.floats.buffer, address, count);
  }

  /** Spells out a form for the next call, and returns its length. */
  spell(form: string): number {
    if (this.#form.length === 0) this.#form = this.codeUnits(this.exports.formAddress.value, this.capacity);
    const codes = this.#form;
    for (let i = 0; i < form.length; i++) codes[i] = form.charCodeAt(i);
    return form.length;
  }

  #tables(): CharacterTables {
    const { lowerCaseTable, pictographTable } = this.exports;
    return {
      lowerCase: this.codeUnits(lowerCaseTable.value, 0x10000),
      pictographs: new Uint8Array(this.floats.buffer, pictographTable.value, 0x20000),
    };
  }
}
