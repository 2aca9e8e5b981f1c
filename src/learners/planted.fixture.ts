import { Random } from "../math/random.js";
import { rowOf, SparseBuilder, sparseFromRows } from "../math/sparse.js";
import { argMax, range } from "../math/vector.js";
import { quietWork, type Work } from "../work.js";
import { learners } from "./index.js";
import type { TrainingSet } from "./learner.js";

// Small training sets with a known answer, for the learners' tests.

const evenPositions = (classCount: number): Float64Array =>
  Float64Array.from(range(classCount), (c) => (2 * c) / (classCount - 1) - 1);

/** Dense rows as a training set. Its classes are in order, and its rows weigh the same unless `weights` is given. */
export function tableOf(rows: number[][], labels: number[], weights = labels.map(() => 1)): TrainingSet {
  const classCount = Math.max(1, ...labels) + 1;
  return {
    rows: sparseFromRows(rows),
    labels: Int32Array.from(labels),
    weights: Float64Array.from(weights),
    classCount,
    positions: evenPositions(classCount),
  };
}

/** Posts of three words: one that only their class uses, and two that mean nothing. */
export function separable(rowCount: number, classCount: number, seed: number): TrainingSet {
  const random = new Random(seed);
  const labels = range(rowCount).map((row) => row % classCount);
  const builder = new SparseBuilder();
  for (const label of labels) {
    const words = [label, classCount + random.below(4), classCount + 4 + random.below(4)];
    for (const word of random.shuffle(words)) builder.add(word, 1);
    builder.endRow();
  }
  const columnCount = classCount + 8;
  return {
    rows: builder.build(columnCount),
    labels,
    weights: new Float64Array(rowCount).fill(1),
    classCount,
    positions: evenPositions(classCount),
  };
}

/** Fits the learner that `type` names, with its defaults filled in. */
export async function fit(
  { type, ...options }: { type: string },
  data: TrainingSet,
  work: Work = quietWork(1),
): Promise<unknown> {
  return learners[type].fit(data, learners[type].options.parse(options), work);
}

/** Each row's class scores. */
export function scoresOf({ type }: { type: string }, fitted: unknown, { rows, classCount }: TrainingSet): number[][] {
  const score = learners[type].scorer(fitted);
  return Array.from(range(rows.rowCount), (row) => {
    // A scorer must not rely on what `out` holds.
    const out = new Float64Array(classCount).fill(Number.NaN);
    score(rowOf(rows, row), out);
    return [...out];
  });
}

export function accuracyOf(learner: { type: string }, fitted: unknown, data: TrainingSet): number {
  const right = scoresOf(learner, fitted, data).filter((scores, row) => argMax(scores) === data.labels[row]);
  return right.length / data.labels.length;
}
