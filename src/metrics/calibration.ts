import { sum } from "../math/vector.js";

/**
 * The expected calibration error: the mean gap between the predicted label's score and the share of right predictions,
 * over bins of equal width. Every true class has the same total weight, so the mix of classes in a file does not count.
 */
export function calibrationError(
  truth: ArrayLike<number>,
  predicted: ArrayLike<number>,
  confidences: ArrayLike<number>,
  binCount = 10,
): number {
  const supports = new Map<number, number>();
  for (let row = 0; row < truth.length; row++) supports.set(truth[row], (supports.get(truth[row]) ?? 0) + 1);
  const gaps = new Float64Array(binCount);
  for (let row = 0; row < truth.length; row++) {
    const bin = Math.min(Math.floor(confidences[row] * binCount), binCount - 1);
    const weight = 1 / (supports.size * (supports.get(truth[row]) as number));
    gaps[bin] += weight * (confidences[row] - Number(predicted[row] === truth[row]));
  }
  return sum(gaps.map(Math.abs));
}
