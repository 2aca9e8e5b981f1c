import type { Random } from "../../math/random.js";
import type { SparseMatrix, SparseRow } from "../../math/sparse.js";

/** A two-way factorization machine: Stricker 2017, equation 2.1. Column j's factors start at `j · factorCount`. */
export interface Machine {
  readonly bias: number;
  readonly weights: Float32Array;
  readonly factors: Float32Array;
}

/** A regression: each row's target, from -1 to 1, and its weight, which is above zero. */
export interface Regression {
  readonly rows: SparseMatrix;
  readonly targets: Float64Array;
  readonly weights: Float64Array;
}

/** What the squares of the bias, the weights and the factors count for, beside the weighted sum of squared errors. */
export type Penalties = readonly [bias: number, weights: number, factors: number];

export interface Settings {
  readonly iterations: number;
  readonly factors: number;
  readonly bias: boolean;
  readonly linear: boolean;
  readonly initStdev: number;
  readonly regularization: Penalties;
  readonly learningRate: number | null;
  readonly samples: number;
}

/** Equation 2.4, which takes time linear in the row's non-zeros. */
export function predictor({ bias, weights, factors }: Machine): (row: SparseRow) => number {
  const factorCount = factors.length / weights.length;
  const sums = new Float64Array(factorCount);
  return ({ indices, values }) => {
    let linear = bias;
    let pairs = 0;
    sums.fill(0);
    for (let entry = 0; entry < indices.length; entry++) {
      const value = values[entry];
      const first = indices[entry] * factorCount;
      linear += weights[indices[entry]] * value;
      for (let f = 0; f < factorCount; f++) {
        const term = factors[first + f] * value;
        pairs += term * sums[f];
        sums[f] += term;
      }
    }
    return linear + pairs;
  };
}

/** Fits a machine, and calls `onIteration` after each pass over the rows with their weighted mean squared error. */
export type Solver = (
  regression: Regression,
  settings: Settings,
  random: Random,
  onIteration: (meanSquaredError: number) => void,
) => Machine;
