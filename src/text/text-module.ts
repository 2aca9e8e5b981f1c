import { Arena } from "../wasm.js";
import { type TextWriter, textWriter } from "./code-units.js";
import { readEntity } from "./entities.js";
import { binary } from "./text.generated.js";

/** What wasm/text exports. Its addresses count bytes. A `length` is that of the form that was last spelt out. */
interface TextExports {
  readonly textAddress: WebAssembly.Global;
  readonly formAddress: WebAssembly.Global;
  readonly freeAddress: WebAssembly.Global;
  /** What is known of each text that is being read. */
  readonly posts: WebAssembly.Global;
  /** Where `resolve` leaves the slots of its words, the last word first. A slot's second number is its entry. */
  readonly found: WebAssembly.Global;

  /** Takes faces with spaces between them. */
  addFaces(length: number, areUpright: boolean): void;
  addCue(length: number, cue: number, role: number): void;
  addCueSpelling(length: number, cue: number): void;
  /** Writes a record for each token of `postCount` texts, which have one code unit between them. `origins` may be 0. */
  tokenise(original: number, postCount: number, records: number, origins: number): void;
  markScopes(postCount: number): void;

  /** Takes a byte for each slot. With `hearsWords`, `foreignEvidence` tells `hearWord` of each word. */
  useLanguageWeights(weights: number, hearsWords: boolean): void;
  /** What a post says for another language than English, in logits. */
  foreignEvidence(post: number): number;
  /** What the most English run of words in that post says for English. */
  readonly englishPassage: WebAssembly.Global;
  /** The slots of the word that was weighed last, in 16 bits each. */
  readonly wordSlots: WebAssembly.Global;

  /** Takes room for a table of words with `2 ** bits` slots. */
  useTable(table: number, bits: number, readsPieces: boolean): void;
  /** Takes pairs of a word and its token id, and room for a step a word. Returns the largest id, or -1 for a wrong pair. */
  useAliases(pairs: number, pairCount: number, steps: number, wordCount: number): number;
  useMarks(firstMarkBit: number): void;
  /** Takes up to `count` words, one a line, which must stay where they are, and a byte of traits for each. */
  addWords(words: number, length: number, traits: number, count: number): void;
  addSpelling(length: number, word: number, traits: number): void;
  /** The word's index, or -1. */
  findWord(length: number): number;
  /** Returns the number of words that a token stands for: one, or several for a hashtag. */
  resolve(length: number, kind: number, isElongated: 0 | 1): number;
  /** Writes a token id and its marks for each word of the posts, and returns where they end. */
  encode(postCount: number, sequence: number): number;

  // In the rest, an address counts 32-bit numbers, but for those of a sequence and of the topics.
  useTopics(topics: number, count: number, size: number, scales: number): void;
  /** Writes the embedding of a sequence of `length` places. */
  embed(target: number, sequence: number, length: number): void;
  useNetwork(rows: number, marks: number, recurrentWeights: number, units: number, passageLength: number): void;
  /** Writes each post's vector and, if `stride` has room for one after that, its embedding. */
  runNetwork(postCount: number, sequence: number, vectors: number, stride: number): void;
  /** Writes a layer's `outputs` for each vector, in 64 bits each. */
  project(
    target: number,
    vectors: number,
    postCount: number,
    stride: number,
    layer: number,
    outputs: number,
    width: number,
    isSoftmax: boolean,
  ): void;

  /** Takes room for `2 ** bits` slots of four numbers each, and for `width` sums, a multiple of 4. */
  useTerms(slots: number, bits: number, sums: number, width: number): void;
  /** Takes a token's form. One that `isRespelt` stands for a cue's usual spelling. */
  addUnit(
    length: number,
    isLink: boolean,
    row: number,
    numberInPairs: number,
    isKnown: boolean,
    isRespelt: boolean,
  ): void;
  addFingerprint(fingerprint: number): void;
  addPair(first: number, second: number, row: number): void;
  /** Writes the sums of a post that the network has read. Returns the words that only the terms know, or -1. */
  sumTerms(post: number, room: number): number;
}

/** An instance of wasm/text. */
export class TextModule extends Arena<TextExports> {
  /** The most code units in a normal text or a form. */
  readonly capacity: number = (this.exports.formAddress.value - this.exports.textAddress.value) / 2;
  /** The text that `tokenise` is given, whose entities it asks for. */
  original = "";
  /** Takes the number of a word's slots, and the share of its evidence that counts. */
  hearWord: (count: number, share: number) => void = () => {};
  #form: Uint16Array = new Uint16Array();
  #write: TextWriter = () => {};

  constructor() {
    super(binary, {
      normalise: { readEntity: (position: number) => readEntity(this.original, position) },
      language: { hearWord: (count: number, share: number) => this.hearWord(count, share) },
    });
    this.allocate(this.exports.freeAddress.value / 4);
  }

  /** A view that holds until the memory grows. */
  codeUnits(address: number, count: number): Uint16Array {
    return new Uint16Array(this.floats.buffer, address, count);
  }

  textAt(address: number, length: number): string {
    const codes = this.codeUnits(address, length);
    let text = "";
    for (let i = 0; i < length; i += 4096)
      text += String.fromCharCode.apply(null, codes.subarray(i, i + 4096) as never);
    return text;
  }

  /** The address of a copy of a text's code units, after which sixteen more may be read. */
  storeText(text: string): number {
    const address = 4 * this.allocate(text.length / 2 + 8);
    textWriter(this.codeUnits(address, text.length))(text);
    return address;
  }

  /** Spells out a form for the next call, and returns its length. */
  spell(form: string): number {
    if (this.#form.length === 0) {
      this.#form = this.codeUnits(this.exports.formAddress.value, this.capacity);
      this.#write = textWriter(this.#form);
    }
    this.#write(form);
    return form.length;
  }
}
