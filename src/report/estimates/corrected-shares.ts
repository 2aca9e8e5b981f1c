// The true shares behind predicted ones, from the errors that a model made on a labelled sample.
import { Random } from "../../math/random.js";
import { normalise, sum } from "../../math/vector.js";
import type { Counts, Estimate, Focus } from "../data.js";
import { wilson } from "./intervals.js";

type Matrix = readonly ArrayLike<number>[];

/** Rows are true labels, and columns predicted ones. One more column may hold the posts that the model rejected. */
export type Confusion = readonly Counts[];

/** Some posts whose shares are to be corrected. */
export interface Part {
  /** All of them, by the columns of `own`. */
  readonly counts: Counts;
  /** Those of them whose true label is known. */
  readonly own: Confusion;
}

type Side = Pick<Focus, "labels">;

/** There may be many groups, so each gets fewer. */
const drawsFor = { all: 1000, group: 400 };
const mostRounds = 500;
const tolerance = 1e-6;
/** What the whole sample says of a group weighs as much as this many of its own posts, for each predicted label. */
const borrowedPosts = 2;

const within = ({ labels }: Side, values: ArrayLike<number>): number => sum(labels.map((label) => values[label]));
const column = (matrix: Confusion, guess: number): number[] => matrix.map((row) => row[guess]);
const unknownOf = ({ counts, own }: Part): number[] => counts.map((count, guess) => count - sum(column(own, guess)));

/**
 * By a random sample: each predicted label's posts go to the true labels that the sample found behind it, which is
 * post-stratification. What lies behind a label differs from group to group, so a group goes by its own labelled posts,
 * and borrows only a little from the others. The interval is Wilson's, for as many posts as would give the variance.
 */
export function correctByRandomSample(sample: Confusion, part: Part, side: Side, isGroup: boolean): Estimate {
  const total = sum(part.counts);
  const known = within(side, part.own.map(sum));
  let [expected, smoothed, variance] = [known, known, 0];
  for (const [guess, unknown] of unknownOf(part).entries()) {
    const [all, own] = [column(sample, guess), column(part.own, guess)];
    const overall = sum(all) > 0 ? within(side, all) / sum(all) : Number(side.labels.includes(guess));
    const size = isGroup ? sum(own) + borrowedPosts : sum(all);
    const rate = isGroup ? (within(side, own) + borrowedPosts * overall) / size : overall;
    // One post's worth of doubt keeps an error that the sample never saw from being ruled out.
    const doubted = (rate * size + side.labels.length / all.length) / (size + 1);
    expected += unknown * rate;
    smoothed += unknown * doubted;
    variance += ((unknown / total) ** 2 * doubted * (1 - doubted)) / (size + 1);
  }
  const spread = (smoothed / total) * (1 - smoothed / total);
  return wilson(expected / total, variance > 0 ? 1 / (variance / spread + 1 / total) : total);
}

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

/**
 * By any sample: it tells how often each true label is taken for each other one, whatever its own mix of labels, and
 * those rates can be undone. The intervals are a Bayesian bootstrap's, of the sample and of the posts.
 */
export function correctByErrorRates(
  sample: Confusion,
  part: Part,
  sides: readonly Side[],
  isGroup: boolean,
  seed: number,
): Estimate[] {
  // How often a label is rejected in one set of posts says nothing of another.
  const read = (row: Counts): Counts => row.slice(0, sample.length);
  const [known, unknown, rates] = [part.own.map(sum), read(unknownOf(part)), sample.map(read)];
  const total = sum(known) + sum(unknown);
  const estimate = (toShares: (counts: Counts) => Float64Array): Float64Array => {
    const ofKnown = toShares(known);
    return unmix(rates.map(toShares), toShares(unknown)).map(
      (share, label) => (ofKnown[label] * sum(known) + share * sum(unknown)) / total,
    );
  };
  const [random, draws] = [new Random(seed), isGroup ? drawsFor.group : drawsFor.all];
  // One post's worth of doubt, spread over a row, as above.
  const redraw = (counts: Counts): Float64Array =>
    normalise(Float64Array.from(counts, (count) => gamma(count + 1 / counts.length, random)));
  const redrawn = Array.from({ length: draws }, () => estimate(redraw));
  const best = estimate((counts) => normalise(Float64Array.from(counts)));
  return sides.map((side) => {
    const share = within(side, best);
    const sorted = Float64Array.from(redrawn, (shares) => within(side, shares)).sort();
    return { share, low: Math.min(share, sorted[0.025 * draws - 1]), high: Math.max(share, sorted[0.975 * draws]) };
  });
}
