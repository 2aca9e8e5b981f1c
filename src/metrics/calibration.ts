import { sum } from "../math/vector.js";

const binCount = 10;

export const calibrationBin = (confidence: number): number => Math.min(Math.floor(confidence * binCount), binCount - 1);

/** Posts with one true class, one predicted class, and scores in one bin. */
export interface BinnedPosts {
  readonly truth: number;
  readonly predicted: number;
  readonly bin: number;
  readonly count: number;
  /** The sum of the predicted label's scores. */
  readonly confidence: number;
}

/**
 * The expected calibration error: the mean gap between the predicted label's score and the share of right predictions,
 * over bins of equal width. Every true class has the same total weight, so the mix of classes in a file does not count.
 */
export function binnedCalibrationError(parts: readonly BinnedPosts[]): number {
  const supports = new Map<number, number>();
  for (const { truth, count } of parts) supports.set(truth, (supports.get(truth) ?? 0) + count);
  const gaps = new Float64Array(binCount);
  for (const { truth, predicted, bin, count, confidence } of parts) {
    gaps[bin] += (confidence - (predicted === truth ? count : 0)) / (supports.size * (supports.get(truth) as number));
  }
  return sum(gaps.map(Math.abs));
}

/** The same, from each post's classes and score. */
export function calibrationError(
  truth: ArrayLike<number>,
  predicted: ArrayLike<number>,
  confidences: ArrayLike<number>,
): number {
  return binnedCalibrationError(
    Array.from(confidences, (confidence, row) => ({
      truth: truth[row],
      predicted: predicted[row],
      bin: calibrationBin(confidence),
      count: 1,
      confidence,
    })),
  );
}
