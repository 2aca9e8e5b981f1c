import type { SparseRow } from "../math/sparse.js";

/** How little one label says of its post's true score, beside the features' own variance of about 1. */
const noise = 1;

/**
 * What labels on some posts leave unknown of others: the posterior covariance of a linear model on their features.
 * A label on candidate x lowers the variance at target t by cov(x, t)² / (var(x) + noise) (Cohn 1996). So a candidate
 * gains by being like many targets, and loses by being like posts that are labelled already.
 */
export class Coverage {
  /** The targets, the candidates, and then the labelled posts. */
  readonly #rows: readonly SparseRow[];
  readonly #targetCount: number;
  readonly #spread: Float32Array;
  /** Each row's product with the targets' mean. A learner's bias explains the mean, so it is taken out. */
  readonly #centres: Float32Array;
  readonly #centre: number;
  /** For each candidate, its covariance with each target. */
  readonly #covariances: Float32Array[];
  readonly #variances: Float32Array;
  /** The columns of a Cholesky factor, one for each label so far. */
  readonly #factors: Float32Array[] = [];

  constructor(
    targets: readonly SparseRow[],
    candidates: readonly SparseRow[],
    labelled: readonly SparseRow[],
    width: number,
  ) {
    const rows = [...targets, ...candidates, ...labelled];
    [this.#rows, this.#targetCount, this.#spread] = [rows, targets.length, new Float32Array(width)];
    const mean = new Float32Array(width);
    for (const { indices, values } of targets)
      indices.forEach((column, entry) => (mean[column] += values[entry] / targets.length));
    this.#centres = Float32Array.from(rows, (row) => product(row, mean));
    this.#centre = mean.reduce((total, value) => total + value * value, 0);
    this.#variances = Float32Array.from(rows, ({ values }, row) =>
      values.reduce((total, value) => total + value * value, this.#centre - 2 * this.#centres[row]),
    );
    this.#covariances = candidates.map((_, candidate) =>
      this.#priorCovariances(targets.length + candidate, targets.length),
    );
    for (let row = rows.length - labelled.length; row < rows.length; row++) this.#observe(row);
  }

  /** How far a candidate's label would lower the targets' variances, each with its weight. */
  gain(candidate: number, weights: Float32Array): number {
    const covariances = this.#covariances[candidate];
    let total = 0;
    for (let target = 0; target < weights.length; target++)
      total += weights[target] * covariances[target] * covariances[target];
    return total / (this.#variances[this.#targetCount + candidate] + noise);
  }

  /** Takes a candidate as labelled. What the label is does not matter to a variance. */
  take(candidate: number): void {
    this.#observe(this.#targetCount + candidate);
  }

  #priorCovariances(row: number, count: number): Float32Array {
    const [rows, spread, centres] = [this.#rows, this.#spread, this.#centres];
    const { indices, values } = rows[row];
    const covariances = new Float32Array(count);
    indices.forEach((column, entry) => (spread[column] = values[entry]));
    const offset = this.#centre - centres[row];
    for (let other = 0; other < count; other++)
      covariances[other] = product(rows[other], spread) - centres[other] + offset;
    for (const column of indices) spread[column] = 0;
    return covariances;
  }

  #observe(row: number): void {
    const factor = this.#priorCovariances(row, this.#rows.length);
    for (const earlier of this.#factors) subtractScaled(factor, earlier, earlier[row]);
    const deviation = Math.sqrt(this.#variances[row] + noise);
    for (let other = 0; other < factor.length; other++) {
      factor[other] /= deviation;
      this.#variances[other] -= factor[other] * factor[other];
    }
    this.#covariances.forEach((covariances, candidate) =>
      subtractScaled(covariances, factor, factor[this.#targetCount + candidate]),
    );
    this.#factors.push(factor);
  }
}

function product({ indices, values }: SparseRow, dense: Float32Array): number {
  let total = 0;
  for (let entry = 0; entry < indices.length; entry++) total += values[entry] * dense[indices[entry]];
  return total;
}

function subtractScaled(target: Float32Array, source: Float32Array, factor: number): void {
  for (let i = 0; i < target.length; i++) target[i] -= factor * source[i];
}
