import { Random } from "../math/random.js";
import { range } from "../math/vector.js";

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
