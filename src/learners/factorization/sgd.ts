import type { Random } from "../../math/random.js";
import type { SparseMatrix } from "../../math/sparse.js";
import { range, sum } from "../../math/vector.js";
import type { Machine, Regression, Settings, Solver } from "./machine.js";

/** Stochastic gradient descent (Rendle 2012, algorithm 1). */
export const sgd: Solver = (regression, settings, random, onIteration) => {
  const descent = new Descent(regression, settings, random);
  const rows = range(regression.rows.rowCount);
  for (let iteration = 0; iteration < settings.iterations; iteration++) {
    let squares = 0;
    for (const row of resample(rows, regression.weights, random)) squares += descent.learn(row) ** 2;
    onIteration(squares / rows.length);
  }
  return descent.machine();
};

/**
 * SGD with adaptive regularization (Rendle 2012, "Learning recommender systems with adaptive regularization"): a tenth
 * of the rows is set aside, and each step on the parameters is followed by one on the penalties with such a row.
 */
export const adaptiveSgd: Solver = (regression, settings, random, onIteration) => {
  const descent = new Descent(regression, settings, random);
  const shuffled = random.shuffle(range(regression.rows.rowCount));
  const asideCount = Math.floor(shuffled.length / 10);
  for (let iteration = 0; iteration < settings.iterations; iteration++) {
    const aside = resample(shuffled.subarray(0, asideCount), regression.weights, random);
    const rows = resample(shuffled.subarray(asideCount), regression.weights, random);
    let squares = 0;
    for (let step = 0; step < rows.length; step++) {
      squares += descent.learn(rows[step]) ** 2;
      if (asideCount > 0) descent.adapt(aside[step % asideCount]);
    }
    onIteration(squares / rows.length);
  }
  return descent.machine();
};

/**
 * One pass in random order, in which each row comes as often as its weight says (systematic resampling). Multiplying a
 * step by the weight instead would overshoot on the rows of a rare class.
 */
function resample(rows: Int32Array, weights: Float64Array, random: Random): Int32Array {
  const stride = sum(Float64Array.from(rows, (row) => weights[row])) / rows.length;
  let index = -1;
  let ahead = (random.uniform() - 1) * stride;
  const drawn = rows.map(() => {
    for (ahead += stride; ahead >= 0 && index + 1 < rows.length; ) ahead -= weights[rows[++index]];
    return rows[Math.max(index, 0)];
  });
  return random.shuffle(drawn);
}

/** A machine on columns that are scaled to at most 1, so that one learning rate suits them all. */
class Descent {
  readonly #rows: SparseMatrix;
  readonly #targets: Float64Array;
  readonly #settings: Settings;
  readonly #scales: Float64Array;
  readonly #rate: number;
  readonly #weights: Float64Array;
  readonly #factors: Float64Array;
  #bias = 0;
  /** On the bias, on the weights, and then on each factor. */
  readonly #penalties: Float64Array;
  /** Of the row that was predicted last: each factor's sum, and what each group added to the prediction. */
  readonly #sums: Float64Array;
  readonly #parts: Float64Array;

  constructor({ rows, targets }: Regression, settings: Settings, random: Random) {
    const { indices, values, columnCount } = rows;
    const scales = new Float64Array(columnCount);
    for (const [entry, column] of indices.entries()) scales[column] = Math.max(scales[column], Math.abs(values[entry]));
    this.#scales = scales;
    this.#rows = { ...rows, values: values.map((value, entry) => value && value / scales[indices[entry]]) };
    this.#targets = targets;
    this.#settings = settings;
    this.#rate = settings.learningRate ?? Math.min(0.01, 0.25 / largestSquaredNorm(this.#rows));
    this.#weights = new Float64Array(columnCount);
    this.#factors = new Float64Array(columnCount * settings.factors).map(() => settings.initStdev * random.normal());
    const penalties = settings.regularization ?? [0, 0.01, 0.1];
    this.#penalties = new Float64Array(2 + settings.factors).map((_, group) => penalties[Math.min(group, 2)]);
    this.#sums = new Float64Array(settings.factors);
    this.#parts = new Float64Array(2 + settings.factors);
  }

  /** One step on the parameters that a row touches. Returns the row's error before it. */
  learn(row: number): number {
    const error = this.#errorOn(row);
    const { offsets, indices, values } = this.#rows;
    const { bias, linear, factors: factorCount } = this.#settings;
    const weights = this.#weights;
    const factors = this.#factors;
    const penalties = this.#penalties;
    const sums = this.#sums;
    const rate = this.#rate;
    if (bias) this.#bias -= rate * (error + penalties[0] * this.#bias);
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      const column = indices[entry];
      const value = values[entry];
      if (linear) weights[column] -= rate * (error * value + penalties[1] * weights[column]);
      for (let f = 0, at = column * factorCount; f < factorCount; f++, at++) {
        factors[at] -= rate * (error * value * (sums[f] - factors[at] * value) + penalties[2 + f] * factors[at]);
      }
    }
    return error;
  }

  /**
   * One step on the penalties. A penalty of λ shrinks its group by `rate · λ`, which takes that share off the linear
   * part of the prediction and twice that share off a factor's part.
   */
  adapt(row: number): void {
    const error = this.#errorOn(row);
    const penalties = this.#penalties;
    for (let group = 1; group < penalties.length; group++) {
      const slope = -2 * error * this.#rate * Math.min(group, 2) * this.#parts[group];
      penalties[group] = Math.max(0, penalties[group] - this.#rate * slope);
    }
  }

  /** The machine for the columns as they were given. One that no row has gets no say. */
  machine(): Machine {
    const unscaled = (value: number, column: number): number => this.#scales[column] && value / this.#scales[column];
    const count = this.#settings.factors;
    return {
      bias: this.#bias,
      weights: new Float32Array(this.#weights.map(unscaled)),
      factors: new Float32Array(this.#factors.map((value, at) => unscaled(value, Math.floor(at / count)))),
    };
  }

  #errorOn(row: number): number {
    const { offsets, indices, values } = this.#rows;
    const factors = this.#factors;
    const factorCount = this.#sums.length;
    const start = offsets[row];
    const end = offsets[row + 1];
    let linear = 0;
    for (let entry = start; entry < end; entry++) linear += this.#weights[indices[entry]] * values[entry];
    this.#parts[1] = linear;
    for (let f = 0; f < factorCount; f++) {
      let total = 0;
      let pairs = 0;
      for (let entry = start; entry < end; entry++) {
        const term = factors[indices[entry] * factorCount + f] * values[entry];
        pairs += term * total;
        total += term;
      }
      this.#sums[f] = total;
      this.#parts[2 + f] = pairs;
    }
    return this.#bias + sum(this.#parts) - this.#targets[row];
  }
}

function largestSquaredNorm({ rowCount, offsets, values }: SparseMatrix): number {
  let largest = 0;
  for (let row = 0; row < rowCount; row++) {
    let squares = 0;
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) squares += values[entry] ** 2;
    largest = Math.max(largest, squares);
  }
  return largest;
}
