import { Random } from "../../math/random.js";
import { range } from "../../math/vector.js";
import { type Fold, stratifiedFolds } from "../../metrics/folds.js";
import { withDev } from "../../pipeline/held-out.js";
import { classCounts, copyGroups, type LabelledSet, requireRows, subset } from "../../pipeline/labelled-set.js";

/** The posts of an experiment, and how they are split. */
export interface Study {
  readonly set: LabelledSet;
  /** The fold that scores each post; -1 for a post that is only trained on. */
  readonly foldOf: Int32Array;
  readonly foldCount: number;
}

/** A fold to score, after training on a share of the other posts. */
export interface Split {
  readonly fold: number;
  readonly share: number;
}

/** Stratified folds that keep the copies of a post together. */
export function foldedStudy(set: LabelledSet, foldCount: number, seed: number): Study {
  const groups = copyGroups(set.documents);
  const distinct = groups.filter((first, row) => first === row);
  requireRows(subset(set, distinct), foldCount, `With --folds ${foldCount} (copies count once), cross-validation`);
  const foldOf = new Int32Array(groups.length);
  for (const [fold, { test }] of stratifiedFolds(set.labels, groups, foldCount, seed).entries()) {
    for (const row of test) foldOf[row] = fold;
  }
  return { set, foldOf, foldCount };
}

/** One fold, of the test posts. A training post that is a copy of one is left out. */
export function heldOutStudy(train: LabelledSet, test: LabelledSet): Study {
  const set = withDev(train, test);
  const kept = range(set.labels.length - test.labels.length);
  requireRows(subset(set, kept), 2, "Apart from the test posts and their copies, training");
  return { set, foldOf: new Int32Array(set.labels.length).fill(-1, 0, kept.length), foldCount: 1 };
}

export function testRows({ foldOf }: Study, fold: number): Int32Array {
  return range(foldOf.length).filter((row) => foldOf[row] === fold);
}

export function rowsOf(study: Study, { fold, share }: Split, seed: number): Fold {
  const others = range(study.foldOf.length).filter((row) => study.foldOf[row] !== fold);
  return { train: sampleRows(study.set, others, share, seed), test: testRows(study, fold) };
}

/** A small sample keeps this many posts of a rare class, so that an ensemble can still hold some out. */
const leastOfClass = 10;

/** A share of each class among `rows`, in their order. With one seed, a smaller sample is part of a larger one. */
export function sampleRows(set: LabelledSet, rows: Int32Array, share: number, seed: number): Int32Array {
  if (share >= 1) return rows;
  const wanted = classCounts(subset(set, rows)).map((count) => Math.max(Math.round(share * count), leastOfClass));
  return new Random(seed)
    .shuffle(rows.slice())
    .filter((row) => wanted[set.labels[row]]-- > 0)
    .sort();
}
