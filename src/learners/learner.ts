import type { z } from "zod";
import type { SparseMatrix, SparseRow } from "../math/sparse.js";
import type { StartingWeight } from "../math/starting-weight.js";
import type { Work } from "../work.js";

/** An earlier fit of the same learner, which a new one updates. */
export interface Previous {
  readonly fitted: unknown;
  /** For each column and each class: its index in the earlier fit, or -1. */
  readonly columns: Int32Array;
  readonly classes: Int32Array;
}

/** What a learner learns from. The pipeline sees to it that there are rows, columns and two classes or more. */
export interface TrainingSet {
  readonly rows: SparseMatrix;
  /** Each row's class, from 0 to `classCount - 1`. */
  readonly labels: Int32Array;
  /** Each row's weight, with the class weights multiplied in. */
  readonly weights: Float64Array;
  readonly classCount: number;
  /** Where the classes have an order: each one's position, rising from -1 to 1. */
  readonly positions?: Float64Array;
  /** Soft labels: a distribution over the classes for each row. Only a learner that `readsScores` is given them. */
  readonly scores?: Float32Array;
  /** Weights that a linear learner may start from and lean towards. All others are 0. */
  readonly start?: readonly StartingWeight[];
  /** It takes the place of `start`. Only a learner that has `influence` is given one. */
  readonly previous?: Previous;
}

/** Writes one row's class scores into `out`: finite, summing to 1, and largest for the learner's own decision. */
export type RowScorer = (row: SparseRow, out: Float64Array) => void;

/** `Fitted` is plain data (JSON and typed arrays), so it can be saved or sent to a worker as it is. */
export interface Learner<Options = unknown, Fitted = unknown> {
  readonly options: z.ZodObject & z.ZodType<Options>;
  /** Set by a learner that fits `scores` itself. Any other gets them as weighted rows, from `withHardLabels`. */
  readonly readsScores?: true;
  fit(data: TrainingSet, options: Options, work: Work): Fitted | Promise<Fitted>;
  scorer(fitted: Fitted): RowScorer;
  /** Set by a learner that can update an earlier fit: how much a column sways its decisions. */
  influence?(fitted: Fitted, column: number): number;
  /** For an ensemble: what `fit` gives for a smaller `estimators`, cut from a larger one. */
  prefix?(fitted: Fitted, estimators: number): Fitted;
}

/** Infers a learner's types from its options and its `fit`. */
export function defineLearner<Options, Fitted>(learner: Learner<Options, Fitted>): Learner<Options, Fitted> {
  return learner;
}
