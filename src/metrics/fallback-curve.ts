import { range } from "../math/vector.js";
import { confusionMatrix, fromConfusion } from "./measures.js";

/** How good two models are together, when the posts whose best score is under `below` go to the second. */
export interface FallbackPoint {
  readonly below: number;
  /** The share of the posts that is sent on. */
  readonly share: number;
  readonly accuracy: number;
  readonly averageRecall: number;
  readonly macroF1: number;
}

/** Each post's true class, the class that each model gives it, and how sure the first one is. */
export interface FallbackRows {
  readonly labels: readonly string[];
  readonly truth: Int32Array;
  readonly first: Int32Array;
  readonly fallback: Int32Array;
  readonly sureness: readonly number[];
}

export function fallbackPoint(
  { labels, truth, first, fallback, sureness }: FallbackRows,
  below: number,
): FallbackPoint {
  const predicted = first.map((own, row) => (sureness[row] < below ? fallback[row] : own));
  const { accuracy, averageRecall, macroF1 } = fromConfusion(labels, confusionMatrix(truth, predicted, labels.length));
  const share = sureness.filter((score) => score < below).length / truth.length;
  return { below, share, accuracy, averageRecall, macroF1 };
}

/** A point for each tenth of the posts. Its `below` has three places, so that typing it gives that very point. */
export function fallbackCurve(rows: FallbackRows): FallbackPoint[] {
  const sorted = Float64Array.from(rows.sureness).sort();
  const tenths = Array.from(range(9), (step) => sorted[Math.floor(((step + 1) * sorted.length) / 10)]);
  const thresholds = new Set([0, ...tenths.map((score) => Math.max(0, Math.floor(1000 * score) / 1000)), 1]);
  const points = Array.from(thresholds, (below) => fallbackPoint(rows, below));
  return points.filter(({ share }, index) => share !== points[index - 1]?.share);
}
