import type { Random } from "../../math/random.js";
import { sum } from "../../math/vector.js";
import type { Machine, Regression, Settings } from "./machine.js";

/** Unless a learning rate is given, it starts here and falls evenly towards zero. */
const firstRate = 0.005;

/** A machine that is changed one row at a time. It minimises what ALS does. */
export class Descent {
  readonly #regression: Regression;
  readonly #settings: Settings;
  #bias = 0;
  readonly #weights: Float64Array;
  readonly #factors: Float64Array;
  /** On the bias, on the weights, and then on each factor. */
  readonly #penalties: Float64Array;
  /** The share of its penalty that a column pays in one step, so that it pays all of it once in a pass. */
  readonly #instalments: Float64Array;
  /** Of the row that was predicted last: each factor's sum, and about the squared length of the gradient. */
  readonly #sums: Float64Array;
  #leverage = 0.5;

  constructor(regression: Regression, settings: Settings, random: Random) {
    const { rowCount, columnCount, offsets, indices } = regression.rows;
    this.#regression = regression;
    this.#settings = settings;
    this.#weights = new Float64Array(columnCount);
    this.#factors = new Float64Array(columnCount * settings.factors).map(() => settings.initStdev * random.normal());
    this.#penalties = new Float64Array(2 + settings.factors).map((_, i) => settings.regularization[Math.min(i, 2)]);
    const visits = new Float64Array(columnCount);
    for (let row = 0; row < rowCount; row++) {
      for (let entry = offsets[row]; entry < offsets[row + 1]; entry++)
        visits[indices[entry]] += regression.weights[row];
    }
    this.#instalments = visits.map((count) => 1 / count);
    this.#sums = new Float64Array(settings.factors);
  }

  /** One step for each of the rows. Returns their mean squared error, each before its step. */
  learn(rows: Int32Array, iteration: number): number {
    const { learningRate, iterations, bias } = this.#settings;
    const usualRate = firstRate * (1 - iteration / iterations);
    const biasPenalty = this.#penalties[0] / sum(this.#regression.weights);
    let squares = 0;
    for (const row of rows) {
      const error = this.#errorOn(row);
      // By default no step takes more than about half of a row's error away, so that a long row cannot overshoot.
      const rate = learningRate ?? Math.min(usualRate, 0.5 / this.#leverage);
      if (bias) this.#bias = this.#bias * Math.max(0, 1 - rate * biasPenalty) - rate * error;
      this.#step(row, error, rate);
      squares += error * error;
    }
    return squares / rows.length;
  }

  /**
   * Raises each penalty if the shrinking that it causes would lower the error on these unseen rows, and else lowers it.
   * The step is in standard errors of that slope, so it needs no learning rate of its own.
   */
  adapt(rows: Int32Array): void {
    const { offsets, indices, values } = this.#regression.rows;
    const factorCount = this.#sums.length;
    const slopes = new Float64Array(this.#penalties.length);
    const totals = slopes.slice();
    const squares = slopes.slice();
    for (const row of rows) {
      const error = this.#regression.weights[row] * this.#errorOn(row);
      slopes.fill(0);
      for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
        const column = indices[entry];
        const scale = error * values[entry] * this.#instalments[column];
        slopes[1] += scale * this.#weights[column];
        for (let f = 0; f < factorCount; f++) {
          const factor = this.#factors[column * factorCount + f];
          slopes[2 + f] += scale * factor * (this.#sums[f] - factor * values[entry]);
        }
      }
      for (let group = 1; group < slopes.length; group++) {
        totals[group] += slopes[group];
        squares[group] += slopes[group] ** 2;
      }
    }
    for (const [group, penalty] of this.#penalties.entries()) {
      if (squares[group] === 0) continue;
      const moved = penalty * Math.exp(0.3 * Math.tanh(totals[group] / Math.sqrt(squares[group]) / 2));
      this.#penalties[group] = Math.min(Math.max(moved, 0.01), 1e6);
    }
  }

  machine(): Machine {
    return { bias: this.#bias, weights: new Float32Array(this.#weights), factors: new Float32Array(this.#factors) };
  }

  #step(row: number, error: number, rate: number): void {
    const { offsets, indices, values } = this.#regression.rows;
    const { linear, factors: factorCount } = this.#settings;
    const weights = this.#weights;
    const factors = this.#factors;
    const penalties = this.#penalties;
    const sums = this.#sums;
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      const column = indices[entry];
      const value = values[entry];
      const push = rate * error * value;
      const shrink = rate * this.#instalments[column];
      if (linear) weights[column] = weights[column] * Math.max(0, 1 - shrink * penalties[1]) - push;
      for (let f = 0, at = column * factorCount; f < factorCount; f++, at++) {
        factors[at] = factors[at] * Math.max(0, 1 - shrink * penalties[2 + f]) - push * (sums[f] - factors[at] * value);
      }
    }
  }

  #errorOn(row: number): number {
    const { offsets, indices, values } = this.#regression.rows;
    const factors = this.#factors;
    const factorCount = this.#sums.length;
    const start = offsets[row];
    const end = offsets[row + 1];
    let prediction = this.#bias;
    let squaredNorm = 1;
    for (let entry = start; entry < end; entry++) {
      prediction += this.#weights[indices[entry]] * values[entry];
      squaredNorm += values[entry] * values[entry];
    }
    let amplification = 1;
    for (let f = 0; f < factorCount; f++) {
      let total = 0;
      let pairs = 0;
      for (let entry = start; entry < end; entry++) {
        const term = factors[indices[entry] * factorCount + f] * values[entry];
        pairs += term * total;
        total += term;
      }
      this.#sums[f] = total;
      prediction += pairs;
      amplification += 2 * (total * total - pairs);
    }
    this.#leverage = squaredNorm * amplification;
    return prediction - this.#regression.targets[row];
  }
}
