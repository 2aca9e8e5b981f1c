import { Arena } from "../wasm.js";
import { binary } from "./text.generated.js";

/** What wasm/text exports. Its addresses count bytes. A `length` is that of the form that was last spelt out. */
interface TextExports {
  readonly lowerCaseTable: WebAssembly.Global;
  readonly pictographTable: WebAssembly.Global;
  readonly textAddress: WebAssembly.Global;
  readonly formAddress: WebAssembly.Global;
  readonly freeAddress: WebAssembly.Global;
  /** Where `resolve` leaves the slots of its words, the last word first. A slot's third number is its entry. */
  readonly found: WebAssembly.Global;

  addFace(length: number, isUpright: boolean): void;
  addCue(length: number, cue: number, role: number): void;
  addCueSpelling(length: number, cue: number): void;
  /** Copies bytes into the normal text at `position` while they are plain ASCII, and returns how many. Spaces follow the last. */
  widen(bytes: number, byteCount: number, position: number): number;
  /** Writes a record for each token of the normal text, and returns their number. */
  scan(textLength: number, records: number): number;

  /** Fills a table of `2 ** bits` slots with lines of UTF-8 and their entries. */
  addWords(table: number, bits: number, bytes: number, byteCount: number, entries: number, count: number): void;
  addSpelling(length: number, entry: number): void;
  /** The word's index, or -1. */
  findWord(length: number): number;
  /** Returns the number of words that a token stands for: one, or several for a hashtag. */
  resolve(length: number, kind: number, isElongated: 0 | 1): number;

  /** Takes a network's sizes, and the arena's addresses of its tensors. */
  useNetwork(
    dimensions: number,
    units: number,
    classCount: number,
    passageLength: number,
    fixedPoint: number,
    tapFactor: number,
    embeddings: number,
    taps: number,
    markShares: number,
    output: number,
    symbols: number,
    shareAddresses: number,
    room: number,
  ): void;
  /** Works out a symbol's shares now. */
  warmUp(symbol: number): void;
  /** Writes into `results` the numbers of words and of familiar words, and then the logits without their bias. */
  classify(records: number, count: number, sequence: number, results: number): void;
}

/** An instance of wasm/text. */
export class TextModule extends Arena<TextExports> {
  /** The most code units in a normal text or a form. */
  readonly capacity: number = (this.exports.formAddress.value - this.exports.textAddress.value) / 2;
  #form: Uint16Array = new Uint16Array();

  constructor() {
    super(binary);
    this.allocate(this.exports.freeAddress.value / 4);
  }

  /** Spells out a form for the next call, and returns its length. */
  spell(form: string): number {
    if (this.#form.length === 0)
      this.#form = new Uint16Array(this.floats.buffer, this.exports.formAddress.value, this.capacity);
    const codes = this.#form;
    for (let i = 0; i < form.length; i++) codes[i] = form.charCodeAt(i);
    return form.length;
  }
}
