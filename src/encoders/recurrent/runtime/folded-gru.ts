import { groupEnd, mostPosts } from "../../../text/scanner.js";
import type { Token } from "../../../text/tokenize.js";
import type { Encoded, EncodeOptions, Encoder } from "../../encoder.js";
import { checkSizes, type RecurrentData } from "../data.js";
import { passageLength, pooledSize } from "../layers/shape.js";
import { padded, Vocabulary } from "../vocabulary/vocabulary.js";
import { markWeights, recurrentWeights } from "./folded-weights.js";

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

  encode(texts: readonly string[], options: EncodeOptions = {}): Encoded[] {
    const encoded: Encoded[] = [];
    this.run(texts, options, (first, count) => {
      const rows = this.vocabulary.module.floats.slice(this.#vectors, this.#vectors + count * this.#stride);
      for (let index = 0, at = 0; index < count; index++, at += this.#stride) {
        const vector = rows.subarray(at, at + this.width);
        const end = at + this.width;
        const embedding = options.embeds ? rows.subarray(end, end + this.embeddingWidth) : undefined;
        encoded.push(this.vocabulary.describe(index, vector, embedding, options.mentions?.[first + index]));
      }
    });
    return encoded;
  }

  knows(word: Token): boolean {
    return this.vocabulary.knows(word);
  }

  /**
   * Takes the texts through each step together, a group at a time.
   * During `visit`, the module holds that group's tokens and vectors.
   */
  run(texts: readonly string[], options: EncodeOptions, visit: (first: number, count: number) => void): void {
    const { vocabulary } = this;
    const { module } = vocabulary;
    if (options.embeds) vocabulary.useTopics();
    this.#stride = this.width + (options.embeds ? padded(this.embeddingWidth) : 0);
    if (this.#stride > this.#room) this.#vectors = module.allocate(mostPosts * (this.#room = this.#stride));
    for (let first = 0; first < texts.length; first += this.#count) {
      const end = groupEnd(texts, first);
      this.#count = end - first;
      vocabulary.scan(
        this.#count === texts.length ? texts : texts.slice(first, end),
        options.mentions?.slice(first, end),
      );
      module.exports.runNetwork(this.#count, 4 * vocabulary.sequence, this.#vectors, this.#stride);
      visit(first, this.#count);
    }
  }

  /** A copy of the embedding of a text in the last group. */
  embeddingOf(index: number): Float32Array {
    const start = this.#vectors + index * this.#stride + this.width;
    return this.vocabulary.module.floats.slice(start, start + this.embeddingWidth);
  }

  /**
   * Gives a function that multiplies the last group's vectors by each of `rows` where they lie, and returns the address
   * of the products. A row may go on over the embedding, if the runs have one.
   */
  projector(rows: readonly ArrayLike<number>[]): () => number {
    const { module } = this.vocabulary;
    const width = 8 * Math.ceil(Math.max(...rows.map(({ length }) => length)) / 8);
    const [weights, target] = [module.allocate(rows.length * width), module.allocate(mostPosts * rows.length)];
    rows.forEach((row, output) => module.floats.set(row, weights + output * width));
    return () => {
      module.exports.project(target, this.#vectors, this.#count, this.#stride, weights, rows.length, width);
      return target;
    };
  }
}
