import { range } from "../../math/vector.js";
import type { TrainingSet } from "../learner.js";

/** Stricker 2017, equation 4.2, for classes at -1, 0 and 1. Other classes meet half way. */
export function fixedThresholds(positions: Float64Array): Float64Array {
  if (positions.join() === "-1,0,1") return Float64Array.of(-0.4, 0.4);
  return positions.slice(1).map((position, below) => (positions[below] + position) / 2);
}

/**
 * Moves one threshold at a time to where the mean F1 of the classes is highest, until none gains by moving. `scores`
 * has each row's score from a machine that did not see it.
 */
export function learnThresholds(
  start: Float64Array,
  scores: Float64Array,
  { labels, weights, classCount }: Pick<TrainingSet, "labels" | "weights" | "classCount">,
): Float64Array {
  const order = range(scores.length).sort((a, b) => scores[a] - scores[b]);
  const support = new Float64Array(classCount);
  for (const row of order) support[labels[row]] += weights[row];
  const thresholds = start.slice();

  // Only the classes on either side of a threshold, and the rows that they are given, feel it move.
  function move(low: number): boolean {
    const [floor, ceiling] = [thresholds[low - 1] ?? -Infinity, thresholds[low + 1] ?? Infinity];
    const rows = order.filter((row) => scores[row] > floor && scores[row] <= ceiling);
    const given = [0, 0];
    const right = [0, 0];
    const count = (row: number, side: number, sign: number): void => {
      given[side] += sign * weights[row];
      if (labels[row] === low + side) right[side] += sign * weights[row];
    };
    const f1 = (side: number): number => support[low + side] && (2 * right[side]) / (given[side] + support[low + side]);
    for (const row of rows) count(row, Number(scores[row] > thresholds[low]), 1);
    let best = f1(0) + f1(1) + 1e-9;
    given.fill(0);
    right.fill(0);
    for (const row of rows) count(row, 1, 1);
    const before = thresholds[low];
    for (let i = 0; i + 1 < rows.length; i++) {
      count(rows[i], 1, -1);
      count(rows[i], 0, 1);
      if (scores[rows[i]] === scores[rows[i + 1]] || f1(0) + f1(1) <= best) continue;
      best = f1(0) + f1(1);
      thresholds[low] = (scores[rows[i]] + scores[rows[i + 1]]) / 2;
    }
    return thresholds[low] !== before;
  }

  for (let round = 0, hasMoved = true; hasMoved && round < 100; round++) {
    hasMoved = Array.from(thresholds.keys(), move).includes(true);
  }
  return thresholds;
}
