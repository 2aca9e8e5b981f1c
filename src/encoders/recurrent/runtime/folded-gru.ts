import { groupEnd, mostPosts } from "../../../text/scanner.js";
import type { Token } from "../../../text/tokenize.js";
import type { Encoded, EncodeOptions, Encoder } from "../../encoder.js";
import { checkSizes, type RecurrentData } from "../data.js";
import { passageLength, pooledSize } from "../layers/shape.js";
import { padded, Vocabulary } from "../vocabulary/vocabulary.js";
import { markWeights, recurrentWeights } from "./folded-weights.js";

/** A linear layer in the module. */
export interface StoredLayer {
  readonly weights: number;
  readonly width: number;
  readonly isSoftmax: boolean;
  /** The index among the module's `doubles` of its outputs: `count` for each text of the last group. */
  readonly outputs: number;
  readonly count: number;
}

/** Runs a folded GRU inside wasm/text, from a text's code units to its vector, with no token objects and no strings. */
export class FoldedGru implements Encoder {
  readonly width: number;
  readonly embeddingWidth: number;
  readonly vocabulary: Vocabulary;
  /** A row of `stride` numbers for each text of the last group: its vector and, if it was wanted, its embedding. */
  #vectors = 0;
  #stride = 0;
  #room = 0;
  #count = 0;

  constructor(data: RecurrentData) {
    const { network } = data;
    this.embeddingWidth = data.vocabulary.topics?.scales.length ?? 0;
    this.width = pooledSize(network.shape);
    this.vocabulary = new Vocabulary(data.vocabulary);
    checkSizes(network, this.vocabulary);
    const { module } = this.vocabulary;
    const [rows, marks, weights] = [network.embeddings.values, markWeights(network), recurrentWeights(network)].map(
      (tensor) => module.store(tensor),
    );
    module.exports.useNetwork(rows, marks, weights, network.shape.units, passageLength);
  }

  encode(texts: readonly string[], { mentions, embeds = false }: EncodeOptions = {}): Encoded[] {
    const encoded: Encoded[] = [];
    for (let first = 0; first < texts.length; first = encoded.length) {
      const count = this.read(texts, first, mentions, embeds) - first;
      const rows = this.vocabulary.module.floats.slice(this.#vectors, this.#vectors + count * this.#stride);
      for (let index = 0, at = 0; index < count; index++, at += this.#stride) {
        const end = at + this.width;
        const embedding = embeds ? rows.subarray(end, end + this.embeddingWidth) : undefined;
        encoded.push(this.vocabulary.describe(index, rows.subarray(at, end), embedding, mentions?.[first + index]));
      }
    }
    return encoded;
  }

  knows(word: Token): boolean {
    return this.vocabulary.knows(word);
  }

  /**
   * Takes a group of the texts, from `first` on, through each step together, and returns where it ends. The module then
   * holds that group's tokens and vectors.
   */
  read(texts: readonly string[], first: number, mentions: EncodeOptions["mentions"], embeds: boolean): number {
    const { vocabulary } = this;
    const { module } = vocabulary;
    if (embeds) vocabulary.useTopics();
    this.#stride = this.width + (embeds ? padded(this.embeddingWidth) : 0);
    if (this.#stride > this.#room) this.#vectors = module.allocate(mostPosts * (this.#room = this.#stride));
    const end = groupEnd(texts, first);
    this.#count = end - first;
    vocabulary.scan(this.#count === texts.length ? texts : texts.slice(first, end), mentions?.slice(first, end));
    module.exports.runNetwork(this.#count, 4 * vocabulary.sequence, this.#vectors, this.#stride);
    return end;
  }

  /** A copy of the embedding of a text in the last group. */
  embeddingOf(index: number): Float32Array {
    const start = this.#vectors + index * this.#stride + this.width;
    return this.vocabulary.module.floats.slice(start, start + this.embeddingWidth);
  }

  /**
   * Stores a layer that gives the products with `rows` or, with a `bias`, their softmax. A row may go on over the
   * embedding, if the texts are read with one.
   */
  layer(rows: readonly ArrayLike<number>[], bias?: Float32Array): StoredLayer {
    const { module } = this.vocabulary;
    const count = rows.length;
    const width = 8 * Math.ceil(Math.max(...rows.map(({ length }) => length)) / 8);
    const [weights, outputs] = [module.allocate(count * (width + 8)), module.allocate(2 * mostPosts * count) / 2];
    rows.forEach((row, output) => {
      module.floats.set(row, weights + output * (width + 8));
      module.floats[weights + output * (width + 8) + width] = bias?.[output] ?? 0;
    });
    return { weights, width, isSoftmax: bias !== undefined, outputs, count };
  }

  /** Applies a layer to the last group's vectors, where they lie. */
  apply({ weights, width, isSoftmax, outputs, count }: StoredLayer): void {
    const { exports } = this.vocabulary.module;
    exports.project(2 * outputs, this.#vectors, this.#count, this.#stride, weights, count, width, isSoftmax);
  }
}
