import { Random } from "../math/random.js";
import { range, sum } from "../math/vector.js";

export interface Fold {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

/**
 * Splits rows into folds with the same shares of each class. Rows of one group, such as the copies of a post, stay in
 * one fold. A group is named by the index of its first row, and counts for that row's class.
 */
export function stratifiedFolds(labels: Int32Array, groups: Int32Array, count: number, seed: number): Fold[] {
  const rows = range(labels.length);
  const leaders = new Random(seed).shuffle(rows.filter((row) => groups[row] === row));
  const foldOf = new Int32Array(labels.length);
  Array.from(leaders)
    .toSorted((a, b) => labels[a] - labels[b])
    .forEach((leader, turn) => {
      foldOf[leader] = turn % count;
    });
  return Array.from({ length: count }, (_, fold) => ({
    train: rows.filter((row) => foldOf[groups[row]] !== fold),
    test: rows.filter((row) => foldOf[groups[row]] === fold),
  }));
}

/**
 * Each row's fold, where groups of any size must stay whole. The largest group is placed first, and each where it
 * keeps the folds' shares of every class most even. Groups are numbered from 0.
 */
export function groupFolds(labels: Int32Array, groups: Int32Array, count: number, seed: number): Int32Array {
  const members: number[][] = [];
  const totals: number[] = [];
  for (const [row, label] of labels.entries()) {
    (members[groups[row]] ??= []).push(label);
    totals[label] = (totals[label] ?? 0) + 1;
  }
  const folds = Array.from({ length: count }, (_, index) => ({ index, size: 0, classes: totals.map(() => 0) }));
  const foldOf = new Int32Array(members.length);
  const order = Array.from(new Random(seed).shuffle(range(members.length)));
  for (const group of order.toSorted((a, b) => members[b].length - members[a].length)) {
    // The part that depends on the fold, of what the group adds to the sum of all squared shares.
    const costs = folds.map(({ classes }) => sum(members[group].map((label) => classes[label] / totals[label] ** 2)));
    const best = folds.reduce((a, b) => ((costs[b.index] - costs[a.index] || b.size - a.size) < 0 ? b : a));
    for (const label of members[group]) best.classes[label]++;
    best.size += members[group].length;
    foldOf[group] = best.index;
  }
  return groups.map((group) => foldOf[group]);
}
