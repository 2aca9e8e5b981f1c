import { Reserved, Vocabulary, type VocabularyData } from "../features/sequence/vocabulary.js";
import { markBits, type Network, passageCount, passageStart } from "../learners/network/shape.js";
import { Workspace } from "../math/kernels.js";
import { readRow } from "../math/quantise.js";
import { softmax } from "../math/vector.js";
import { Field, Kind, recordSize, Scanner, tokenKinds } from "../text/scanner.js";
import { Mark, scopeMask } from "../text/scope.js";
import { formOf } from "../text/tokenize.js";
import type { Engine, Reading } from "./engine.js";

/** Sums are 16-bit integers with this many steps to 1, which leaves room up to 64. */
const fixedPoint = 512;

/** Whether `fastEngine` can run a network. */
export function runsFast({ shape }: Network): boolean {
  return shape.encoder === "convolution" && shape.width === 3;
}

/**
 * Runs a convolution with no document, no strings and no multiplying. The scanner's hashes lead to each word's share
 * of the first layer, which is worked out when the word is first met and then kept in a flat table.
 */
export function fastEngine(vocabulary: VocabularyData, network: Network): Engine {
  const compiled = new CompiledNetwork(new Vocabulary(vocabulary), network);
  return (text, reading) => compiled.read(text, reading);
}

class CompiledNetwork {
  readonly #scanner = new Scanner();
  readonly #workspace = new Workspace();
  readonly #vocabulary: Vocabulary;
  readonly #network: Network;
  /** For each word that has been met: the address of its shares, plus 1 if the word is familiar. */
  readonly #entries: Int32Array;
  /** The first layer as one matrix, with the three taps side by side. */
  readonly #taps: number;
  readonly #output: number;
  readonly #embedding: number;
  readonly #sums: number;
  readonly #pooled: number;
  readonly #markShares: number;
  /** The shares of the padding around a passage, all zero. */
  readonly #padding: number;
  #nextShares: number;
  /** Two addresses a token, after one pair of padding. */
  #tokens = 0;
  #capacity = 0;

  constructor(vocabulary: Vocabulary, network: Network) {
    const workspace = this.#workspace;
    const { dimensions, units } = network.shape;
    const { input, marks, output } = network.layers;
    this.#vocabulary = vocabulary;
    this.#network = network;
    this.#entries = new Int32Array(vocabulary.familiar.length);
    this.#taps = workspace.allocate(input.length);
    for (let row = 0; row < 3 * dimensions; row++) {
      const target = this.#taps + (3 * (row % dimensions) + Math.floor(row / dimensions)) * units;
      for (let unit = 0; unit < units; unit++) workspace.floats[target + unit] = input[row * units + unit] * fixedPoint;
    }
    this.#output = workspace.store(output);
    this.#embedding = workspace.allocate(dimensions);
    this.#sums = workspace.allocate(3 * units);
    this.#pooled = workspace.allocate(2 * units);
    this.#markShares = workspace.allocate((units / 2) << markBits);
    this.#padding = workspace.allocate((3 * units) / 2);
    // Room for every word. The system gives memory only to the pages that are written.
    this.#nextShares = workspace.allocate((this.#entries.length * 3 * units) / 2);
    const markRows = workspace.store(marks);
    for (let scope = 0; scope < 1 << markBits; scope++) {
      for (let row = 0; row <= markBits; row++) {
        if (((2 * scope + 1) >> row) & 1)
          workspace.kernels.addScaled(this.#sums, markRows + row * units, units, fixedPoint);
      }
      workspace.kernels.toFixedPoint(this.#markShares + (scope * units) / 2, this.#sums, units);
    }
  }

  read(text: string, reading: Reading): void {
    this.#scanner.scan(text);
    const length = this.#lookUp(reading);
    const { kernels, integers, floats } = this.#workspace;
    const { units } = this.#network.shape;
    const { bias } = this.#network.layers;
    const passages = passageCount(length);
    floats.fill(0, this.#pooled, this.#pooled + 2 * units);
    for (let passage = 0; passage < passages; passage++) {
      const before = this.#tokens + 2 * passageStart(passage, length);
      const after = this.#tokens + 2 * passageStart(passage + 1, length) + 2;
      const next = integers[after];
      integers[before] = integers[after] = this.#padding;
      kernels.convolveTable(this.#pooled, before, (after - before) / 2 - 1, units);
      integers[after] = next;
    }
    const { scores } = reading;
    const scale = 1 / (fixedPoint * (passages || 1));
    for (let c = 0; c < scores.length; c++) {
      scores[c] = bias[c] + scale * kernels.dot(this.#output + c * 2 * units, this.#pooled, 2 * units);
    }
    softmax(scores);
  }

  /** Writes the addresses for the scanned tokens, counts them into `reading`, and returns the sequence's length. */
  #lookUp(reading: Reading): number {
    const { records, count, normal } = this.#scanner;
    // No character makes more than one symbol.
    if (normal.length + 2 > this.#capacity) {
      this.#capacity = 2 * normal.length + 1024;
      this.#tokens = this.#workspace.allocate(2 * this.#capacity);
    }
    const { integers } = this.#workspace;
    const vocabulary = this.#vocabulary;
    const { table } = vocabulary;
    const entries = this.#entries;
    const markShares = this.#markShares;
    const markStride = this.#network.shape.units >> 1;
    let at = this.#tokens + 2;
    let words = 0;
    let knownWords = 0;
    for (let record = 0; record < count * recordSize; record += recordSize) {
      const kind = records[record + Field.kind];
      const marks = records[record + Field.marks];
      const isElongated = (marks & Mark.elongated) !== 0;
      let scope = marks & scopeMask;
      let word = -1;
      if (kind === Kind.url) word = Reserved.url;
      else if (kind === Kind.mention) word = Reserved.mention;
      else if (!isElongated || kind > Kind.hashtag)
        word = table.find(records[record + Field.first], records[record + Field.second]);
      let familiar = 1;
      if (word >= 0) {
        const entry = entries[word] || this.#enter(word);
        familiar = entry & 1;
        integers[at++] = entry & ~1;
        integers[at++] = markShares + scope * markStride;
      } else {
        const form = formOf(normal.slice(records[record + Field.start], records[record + Field.end]), records, record);
        for (const part of vocabulary.resolve(form, tokenKinds[kind], isElongated)) {
          const entry = entries[part] || this.#enter(part);
          familiar &= entry;
          integers[at++] = entry & ~1;
          integers[at++] = markShares + scope * markStride;
          if (vocabulary.negates(part)) scope |= Mark.negated;
        }
      }
      if (kind <= Kind.hashtag) {
        words++;
        knownWords += familiar;
      }
    }
    reading.tokens = count;
    reading.words = words;
    reading.knownWords = knownWords;
    return (at - this.#tokens) / 2 - 1;
  }

  #enter(word: number): number {
    const { kernels, floats } = this.#workspace;
    const { dimensions, units } = this.#network.shape;
    const symbol = this.#vocabulary.symbols[word];
    let shares = this.#entries[symbol] & ~1;
    if (shares === 0) {
      shares = this.#nextShares;
      this.#nextShares += (3 * units) / 2;
      readRow(this.#network.embeddings, symbol, floats, this.#embedding);
      kernels.multiply(this.#sums, 0, this.#embedding, 0, 1, this.#taps, 3 * units, 1, 3 * units, dimensions);
      kernels.toFixedPoint(shares, this.#sums, 3 * units);
      this.#entries[symbol] = shares | this.#vocabulary.familiar[symbol];
    }
    this.#entries[word] = shares | this.#vocabulary.familiar[word];
    return this.#entries[word];
  }
}
