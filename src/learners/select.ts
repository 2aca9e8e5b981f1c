import { SparseBuilder, type SparseMatrix, type SparseRow, selectRows } from "../math/sparse.js";
import { range } from "../math/vector.js";
import type { TrainingSet } from "./learner.js";

/** The rows with any weight. */
export function weightedRows(weights: Float64Array): Int32Array {
  return range(weights.length).filter((row) => weights[row] > 0);
}

/** A training set of the given rows alone, with their hard labels. */
export function selectExamples(data: TrainingSet, rows: Int32Array): TrainingSet {
  const { labels, weights } = data;
  return {
    ...data,
    rows: selectRows(data.rows, rows),
    labels: rows.map((row) => labels[row]),
    weights: Float64Array.from(rows, (row) => weights[row]),
    scores: undefined,
  };
}

/** A smaller score gets no row of its own, so that many classes do not multiply the rows. */
const leastScore = 0.01;

/** Repeats each row for each class, weighted by its score. A loss that sums over rows is then that of the scores. */
export function withHardLabels(data: TrainingSet): TrainingSet {
  const { labels, weights, scores, classCount } = data;
  if (!scores) return data;
  const rowOf = (cell: number): number => Math.floor(cell / classCount);
  const cells = range(scores.length).filter(
    (cell) => scores[cell] >= leastScore || cell % classCount === labels[rowOf(cell)],
  );
  return {
    ...selectExamples(data, cells.map(rowOf)),
    labels: cells.map((cell) => cell % classCount),
    weights: Float64Array.from(cells, (cell) => weights[rowOf(cell)] * scores[cell]),
  };
}

/** Keeps the columns that a mask marks, and numbers them afresh. */
export class ColumnSelection {
  readonly #numbers: Int32Array;
  readonly #count: number;
  readonly #builder = new SparseBuilder();

  constructor(mask: Uint8Array) {
    let count = 0;
    this.#numbers = Int32Array.from(mask, (isKept) => (isKept ? count++ : -1));
    this.#count = count;
  }

  /** The result is valid until the next call. */
  ofRow({ indices, values }: SparseRow): SparseRow {
    this.#copy(indices, values, 0, indices.length, this.#builder);
    return this.#builder.takeRow();
  }

  ofMatrix({ rowCount, offsets, indices, values }: SparseMatrix): SparseMatrix {
    const builder = new SparseBuilder();
    for (let row = 0; row < rowCount; row++) {
      this.#copy(indices, values, offsets[row], offsets[row + 1], builder);
      builder.endRow();
    }
    return builder.build(this.#count);
  }

  #copy(indices: Int32Array, values: Float32Array, start: number, end: number, builder: SparseBuilder): void {
    for (let entry = start; entry < end; entry++) {
      if (this.#numbers[indices[entry]] >= 0) builder.add(this.#numbers[indices[entry]], values[entry]);
    }
  }
}
