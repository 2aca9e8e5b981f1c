import type { Workspace } from "../../../math/kernels.js";
import type { Random } from "../../../math/random.js";
import type { DenseMatrix } from "../../../math/sparse.js";
import { range } from "../../../math/vector.js";
import { allocatePair, type Pair } from "../layers/layer.js";
import type { WordFeatures } from "../vocabulary/word-features.js";
import { allocateParameter, type Parameter } from "./parameter.js";

export interface EmbedderOptions {
  readonly dimensions: number;
  readonly minCount: number;
  /** The most ids that are embedded at once. */
  readonly capacity: number;
}

/**
 * A token's embedding during training: a projection of its known features, plus a learned row for its group, plus
 * one of its own if it is frequent. The first two also serve the words that training never sees.
 */
export class Embedder {
  /** One row for each id that was embedded last. */
  readonly output: Pair;
  readonly projection: Parameter;
  /** The groups' rows, and then the frequent words'. */
  readonly learned: Parameter;
  readonly #workspace: Workspace;
  readonly #table: WordFeatures;
  readonly #options: EmbedderOptions;
  readonly #ownRows: Int32Array;
  readonly #features: number;

  constructor(workspace: Workspace, allIds: Int32Array, table: WordFeatures, options: EmbedderOptions, random: Random) {
    const { dimensions, minCount, capacity } = options;
    this.#workspace = workspace;
    this.#options = options;
    this.#table = table;
    const counts = new Int32Array(table.groups.length);
    for (const id of allIds) counts[id]++;
    let rowCount = this.#table.groups.reduce((last, group) => Math.max(last, group), 0) + 1;
    this.#ownRows = counts.map((count) => (count >= minCount ? rowCount++ : -1));
    const featureCount = this.#table.features.columnCount;
    this.projection = allocateParameter(workspace, featureCount * dimensions, 1 / Math.sqrt(featureCount), random);
    this.learned = allocateParameter(workspace, rowCount * dimensions, 0, random);
    this.#features = workspace.allocate(capacity * featureCount + 4);
    this.output = allocatePair(workspace, capacity * dimensions);
  }

  forward(ids: ArrayLike<number>, dropout: number, seed: number): void {
    const { kernels, floats } = this.#workspace;
    const { dimensions } = this.#options;
    const { values, columnCount: width } = this.#table.features;
    const count = ids.length;
    for (let i = 0; i < count; i++) {
      floats.set(values.subarray(ids[i] * width, (ids[i] + 1) * width), this.#features + i * width);
    }
    if (dropout > 0) kernels.dropout(this.#features, count * width, dropout, seed);
    this.#workspace.clear(this.output.value, count * dimensions);
    this.#workspace.clear(this.output.gradient, count * dimensions);
    kernels.multiply(
      this.output.value,
      dimensions,
      this.#features,
      width,
      1,
      this.projection.value,
      dimensions,
      count,
      dimensions,
      width,
    );
    this.#forEachLearnedRow(ids, (output, learned) => {
      kernels.addScaled(this.output.value + output, this.learned.value + learned, dimensions, 1);
    });
  }

  /** Adds to the gradients, and returns where in `learned` the rows start that have one. */
  backward(ids: ArrayLike<number>): Set<number> {
    const { kernels } = this.#workspace;
    const { dimensions } = this.#options;
    const width = this.#table.features.columnCount;
    kernels.multiply(
      this.projection.gradient,
      dimensions,
      this.#features,
      1,
      width,
      this.output.gradient,
      dimensions,
      width,
      dimensions,
      ids.length,
    );
    const touched = new Set<number>();
    this.#forEachLearnedRow(ids, (output, learned) => {
      kernels.addScaled(this.learned.gradient + learned, this.output.gradient + output, dimensions, 1);
      touched.add(learned);
    });
    return touched;
  }

  /** Every token's embedding, worked out once and for all. */
  all(): DenseMatrix {
    const { dimensions, capacity } = this.#options;
    const ids = range(this.#ownRows.length);
    const values = new Float32Array(ids.length * dimensions);
    for (let first = 0; first < ids.length; first += capacity) {
      const part = ids.subarray(first, first + capacity);
      this.forward(part, 0, 0);
      values.set(
        this.#workspace.floats.subarray(this.output.value, this.output.value + part.length * dimensions),
        first * dimensions,
      );
    }
    return { rowCount: ids.length, columnCount: dimensions, values };
  }

  #forEachLearnedRow(ids: ArrayLike<number>, visit: (outputOffset: number, learnedOffset: number) => void): void {
    const { dimensions } = this.#options;
    for (let i = 0; i < ids.length; i++) {
      visit(i * dimensions, this.#table.groups[ids[i]] * dimensions);
      if (this.#ownRows[ids[i]] >= 0) visit(i * dimensions, this.#ownRows[ids[i]] * dimensions);
    }
  }
}
