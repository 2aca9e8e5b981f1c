import { Random } from "../math/random.js";
import { normalise, sum } from "../math/vector.js";
import type { Estimate } from "./data.js";

type Matrix = readonly ArrayLike<number>[];

export interface CorrectionInput {
  /** The labelled sample. Rows are true labels, and columns predicted ones. */
  readonly confusion: readonly (readonly number[])[];
  /** The posts whose true label is not known, by predicted label. */
  readonly predicted: readonly number[];
  /** The posts whose true label is known, by that label. */
  readonly known: readonly number[];
  /** Whether the sample was drawn at random from the same posts. */
  readonly isRandom: boolean;
}

const draws = 1000;
const mostRounds = 2000;
const tolerance = 1e-6;

/** A draw from the gamma distribution, by the method of Marsaglia and Tsang (2000). */
function gamma(shape: number, random: Random): number {
  if (shape < 1) return gamma(shape + 1, random) * (1 - random.uniform()) ** (1 / shape);
  const d = shape - 1 / 3;
  for (;;) {
    const x = random.normal();
    const v = (1 + x / Math.sqrt(9 * d)) ** 3;
    if (v > 0 && Math.log(1 - random.uniform()) < (x * x) / 2 + d - d * v + d * Math.log(v)) return d * v;
  }
}

/** The true shares that most likely gave the predicted ones, by expectation maximisation. None falls below zero. */
function unmix(rates: Matrix, predicted: Float64Array): Float64Array {
  const size = predicted.length;
  const shares = new Float64Array(size).fill(1 / size);
  const surplus = new Float64Array(size);
  for (let round = 0, change = 1; round < mostRounds && change > tolerance; round++) {
    for (let guess = 0; guess < size; guess++) {
      let expected = 0;
      for (let truth = 0; truth < size; truth++) expected += shares[truth] * rates[truth][guess];
      surplus[guess] = expected > 0 ? predicted[guess] / expected : 0;
    }
    change = 0;
    for (let truth = 0; truth < size; truth++) {
      let factor = 0;
      for (let guess = 0; guess < size; guess++) factor += rates[truth][guess] * surplus[guess];
      change += Math.abs(shares[truth] * (factor - 1));
      shares[truth] *= factor;
    }
  }
  return normalise(shares);
}

/** Hands each predicted label's share to the true labels that the sample found behind it. */
function reassign(columns: Matrix, predicted: Float64Array): Float64Array {
  return predicted.map((_, truth) => sum(predicted.map((share, guess) => share * columns[guess][truth])));
}

/**
 * Each label's true share, with a 95% interval from a Bayesian bootstrap of the sample and of the predictions.
 *
 * Any sample tells how often each true label is taken for each other one, whatever its own mix of labels, and those
 * rates can be undone. A random sample also tells what lies behind each predicted label, which is the more exact.
 */
export function correctShares({ confusion, predicted, known, isRandom }: CorrectionInput, seed: number): Estimate[] {
  const [unknownCount, total] = [sum(predicted), sum(predicted) + sum(known)];
  const lines = isRandom ? confusion.map((_, guess) => confusion.map((row) => row[guess])) : confusion;
  const estimate = (toShares: (counts: readonly number[]) => Float64Array): Float64Array =>
    (isRandom ? reassign : unmix)(lines.map(toShares), toShares(predicted)).map(
      (share, label) => (known[label] + share * unknownCount) / total,
    );
  const random = new Random(seed);
  // One post's worth of doubt, spread over a line, keeps an error that the sample never saw from being ruled out.
  const redraw = (counts: readonly number[]): Float64Array =>
    normalise(Float64Array.from(counts, (count) => gamma(count + 1 / counts.length, random)));
  const redrawn = Array.from({ length: draws }, () => estimate(redraw));
  const best = estimate((counts) => normalise(Float64Array.from(counts)));
  return Array.from(best, (share, label) => {
    const sorted = Float64Array.from(redrawn, (shares) => shares[label]).sort();
    return { share, low: Math.min(share, sorted[0.025 * draws]), high: Math.max(share, sorted[0.975 * draws - 1]) };
  });
}
