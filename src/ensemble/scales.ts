import { argMax } from "../math/vector.js";
import type { ScoreTable } from "./combiner.js";

/** Held-out scores with their true classes. */
export interface Scored {
  readonly scores: ScoreTable;
  readonly truth: Int32Array;
}

/** A class whose recall is to rise `from` one share `to` another. */
export interface Aim {
  readonly index: number;
  readonly from: number;
  readonly to: number;
}

/** Each row's class, once its scores are multiplied by `scales`. */
export function decide(scores: ScoreTable, scales?: Float64Array): Int32Array {
  return Int32Array.from(scores, (row) => argMax(scales ? row.map((score, i) => score * scales[i]) : row));
}

/** The logarithm of a scale stays within this, so that every product with a score is finite. */
const widest = 700;

/**
 * A factor for each class's score that meets the aims. Where prioritized classes take rows from each other so that
 * they cannot all be met, every class goes the same part of the way. No factor falls below `least`.
 */
export function fitScales({ scores, truth }: Scored, aims: readonly Aim[], least: number): Float64Array {
  const logs = scores.map((row) => row.map(Math.log));
  const classes = aims.map(({ index }) => ({
    own: logs.filter((_, row) => truth[row] === index),
    others: logs.filter((_, row) => truth[row] !== index),
  }));

  // Each class in turn takes what it needs. If the aims can be met together, the offsets come to rest.
  function attempt(part: number): { offsets: Float64Array; isMet: boolean } {
    const offsets = new Float64Array(scores[0].length);
    const targets = aims.map(({ from, to }) => from + part * (to - from));
    for (let round = 0; round < 40; round++) {
      aims.forEach(({ index }, n) => {
        const offset = offsetFor(targets[n], classes[n], (row) => shortfall(row, index, offsets));
        offsets[index] = Math.min(Math.max(offset, Math.log(least), -widest), widest);
      });
      const isMet = aims.every(({ index }, n) => {
        const caught = classes[n].own.filter((row) => shortfall(row, index, offsets) < offsets[index]).length;
        return caught >= Math.floor(targets[n] * classes[n].own.length);
      });
      if (isMet || aims.length === 1) return { offsets, isMet: true };
    }
    return { offsets, isMet: false };
  }

  let best = attempt(1);
  if (best.isMet) return best.offsets.map(Math.exp);
  best = attempt(0);
  for (let part = 0, step = 1 / 2; step > 0.01; step /= 2) {
    const next = attempt(part + step);
    if (next.isMet) [best, part] = [next, part + step];
  }
  return best.offsets.map(Math.exp);
}

/** How much the log score of the class `index` must rise to win a row. */
function shortfall(logs: Float64Array, index: number, offsets: Float64Array): number {
  let rival = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < logs.length; i++) if (i !== index) rival = Math.max(rival, logs[i] + offsets[i]);
  return Math.min(Math.max(rival - logs[index], -widest), widest);
}

/** The offset that is expected to win the share `target` of a class's new rows. */
function offsetFor(
  target: number,
  { own, others }: { own: ScoreTable; others: ScoreTable },
  shortfallOf: (row: Float64Array) => number,
): number {
  const needs = Float64Array.from(own, shortfallOf).sort();
  // A new row falls below the k-th of n rows with the chance k / (n + 1).
  const rank = Math.max(target * (needs.length + 1), 1);
  const below = needs[Math.min(Math.floor(rank), needs.length) - 1];
  const beyondTies = 1e-9;
  if (rank < needs.length) return below + (rank % 1) * (needs[Math.floor(rank)] - below) + beyondTies;
  // Every held-out row is won. Going on, halfway to the next row of another class, costs nothing that can be seen.
  const start = Math.max(below, 0);
  const next = others.reduce((nearest, row) => {
    const need = shortfallOf(row);
    return need > start ? Math.min(nearest, need) : nearest;
  }, Number.POSITIVE_INFINITY);
  return (Number.isFinite(next) ? (start + next) / 2 : start) + beyondTies;
}

/**
 * Whether the scores of a class are too coarse to scale, as a single tree's are: many of its missed rows score zero,
 * which no factor lifts, or share one score with a crowd of rows, which a factor moves all at once.
 * `groups` gives each row's first copy, since copies of one post are no crowd.
 */
export function isCoarse({ scores, truth }: Scored, index: number, groups: Int32Array): boolean {
  const crowds = new Map<number, number>();
  // Ties in a vote are settled far below this rounding.
  const levelOf = (row: Float64Array): number => Math.round(Math.log(row[index]) * 1e7);
  for (const row of scores.filter((_, n) => groups[n] === n))
    crowds.set(levelOf(row), (crowds.get(levelOf(row)) ?? 0) + 1);
  const crowd = Math.max(4, scores.length / 200);
  const own = scores.filter((_, row) => truth[row] === index);
  const stuck = own.filter(
    (row) => argMax(row) !== index && (row[index] === 0 || (crowds.get(levelOf(row)) ?? 0) >= crowd),
  );
  return stuck.length > 0.03 * own.length;
}
