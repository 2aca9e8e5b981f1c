import type { Random } from "../../math/random.js";
import type { SparseMatrix } from "../../math/sparse.js";
import { transpose } from "../../math/transpose.js";
import { dot } from "../../math/vector.js";
import type { Machine, Regression, Settings } from "./machine.js";

/**
 * The next value of one parameter θ. The weighted squared error is `curvature · θ² - 2 · pull · θ` and a constant.
 * Group 0 is the bias, 1 the weights, and 2 + f the factor f.
 */
export type Choose = (group: number, curvature: number, pull: number) => number;

/**
 * A machine that is changed one parameter at a time, as both ALS and MCMC do (Rendle 2012, algorithms 2 and 3). Each
 * row's error and its sum for each factor are kept up to date, so a change costs only its column's non-zeros.
 */
export class Coordinates {
  /** The parameters of each group; one that is switched off is empty. */
  readonly groups: readonly Float64Array[];
  readonly #columns: SparseMatrix;
  readonly #rootWeights: Float64Array;
  readonly #linearValues: Float64Array;
  readonly #sweepFactor: SweepFactor;
  /** Each row's prediction less its target. */
  readonly #errors: Float64Array;
  readonly #sums: readonly Float64Array[];

  constructor({ rows, targets, weights }: Regression, settings: Settings, random: Random) {
    const { columnCount } = rows;
    const factors = Array.from({ length: settings.factors }, () =>
      new Float64Array(columnCount).map(() => settings.initStdev * random.normal()),
    );
    const bias = new Float64Array(settings.bias ? 1 : 0);
    this.groups = [bias, new Float64Array(settings.linear ? columnCount : 0), ...factors];
    this.#columns = transpose(rows);
    const { offsets, indices, values } = this.#columns;
    // A row's weight w is multiplied in once, so that no sweep has to look it up: its error is scaled by √w, and so are
    // its values in the linear part. In the pairs, each of two values is scaled by the root of that.
    const roots = weights.map(Math.sqrt);
    this.#rootWeights = roots;
    this.#linearValues = new Float64Array(values).map((value, entry) => value * roots[indices[entry]]);
    const factorValues = new Float64Array(values).map((value, entry) => value * Math.sqrt(roots[indices[entry]]));
    this.#errors = targets.map((target, row) => -target * roots[row]);
    this.#sweepFactor = factorSweeper(this.#columns, factorValues, this.#errors);
    this.#sums = factors.map((factor) => {
      const sums = new Float64Array(rows.rowCount);
      for (let column = 0; column < columnCount; column++) {
        for (let entry = offsets[column]; entry < offsets[column + 1]; entry++) {
          const term = factor[column] * factorValues[entry];
          this.#errors[indices[entry]] += term * sums[indices[entry]];
          sums[indices[entry]] += term;
        }
      }
      return sums;
    });
  }

  squaredError(): number {
    return dot(this.#errors, this.#errors);
  }

  /** Changes every parameter once. */
  sweep(choose: Choose): void {
    if (this.groups[0].length > 0) this.#sweepBias(choose);
    this.#sweepWeights(choose);
    for (const [f, sums] of this.#sums.entries()) this.#sweepFactor(2 + f, this.groups[2 + f], sums, choose);
  }

  /** The machine with the given groups of parameters. */
  machine([bias, weights, ...factors]: readonly ArrayLike<number>[] = this.groups): Machine {
    const columnCount = this.#columns.rowCount;
    const count = factors.length;
    return {
      bias: bias[0] ?? 0,
      weights: new Float32Array(columnCount).map((_, column) => weights[column] ?? 0),
      factors: new Float32Array(columnCount * count).map((_, at) => factors[at % count][Math.floor(at / count)]),
    };
  }

  #sweepBias(choose: Choose): void {
    const errors = this.#errors;
    const roots = this.#rootWeights;
    const [bias] = this.groups;
    const curvature = dot(roots, roots);
    const change = choose(0, curvature, bias[0] * curvature - dot(roots, errors)) - bias[0];
    bias[0] += change;
    for (let row = 0; row < errors.length; row++) errors[row] += change * roots[row];
  }

  #sweepWeights(choose: Choose): void {
    const { offsets, indices } = this.#columns;
    const values = this.#linearValues;
    const errors = this.#errors;
    const parameters = this.groups[1];
    for (let column = 0; column < parameters.length; column++) {
      const end = offsets[column + 1];
      let curvature = 0;
      let slope = 0;
      for (let entry = offsets[column]; entry < end; entry++) {
        const value = values[entry];
        curvature += value * value;
        slope += value * errors[indices[entry]];
      }
      const change = choose(1, curvature, parameters[column] * curvature - slope) - parameters[column];
      parameters[column] += change;
      for (let entry = offsets[column]; entry < end; entry++) errors[indices[entry]] += change * values[entry];
    }
  }
}

/** Changes each parameter of one factor once, and keeps that factor's `rowSums` up to date. */
type SweepFactor = (group: number, parameters: Float64Array, rowSums: Float64Array, choose: Choose) => void;

/**
 * Most of the time goes here. V8 compiles the arrays of a closure in as constants, and then runs these loops about twice
 * as fast as on arrays that are fields or arguments. That is why the sums are copied in and out.
 */
function factorSweeper(columns: SparseMatrix, values: Float64Array, errors: Float64Array): SweepFactor {
  const { offsets, indices } = columns;
  const sums = new Float64Array(errors.length);
  function move(column: number, before: number, group: number, choose: Choose): number {
    const end = offsets[column + 1];
    let curvature = 0;
    let slope = 0;
    for (let entry = offsets[column]; entry < end; entry++) {
      const row = indices[entry];
      const value = values[entry];
      const effect = value * (sums[row] - before * value);
      curvature += effect * effect;
      slope += effect * errors[row];
    }
    const change = choose(group, curvature, before * curvature - slope) - before;
    for (let entry = offsets[column]; entry < end; entry++) {
      const row = indices[entry];
      const value = values[entry];
      const total = sums[row];
      const step = change * value;
      errors[row] += step * (total - before * value);
      sums[row] = total + step;
    }
    return change;
  }
  return (group, parameters, rowSums, choose) => {
    sums.set(rowSums);
    for (let column = 0; column < parameters.length; column++) {
      parameters[column] += move(column, parameters[column], group, choose);
    }
    rowSums.set(sums);
  };
}
