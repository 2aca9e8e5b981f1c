import { quote, SenttwiError } from "../errors.js";
import { Random } from "../math/random.js";
import { range } from "../math/vector.js";
import { stratifiedFolds } from "../metrics/folds.js";
import {
  classCounts,
  concatenate,
  copyGroups,
  copyKey,
  type LabelledSet,
  requireRows,
  subset,
} from "./labelled-set.js";

/** A way to score posts with classifiers that have seen neither them nor their copies. */
export interface Splits {
  readonly set: LabelledSet;
  /** The fold that scores each post; -1 for a post that is only trained on. */
  readonly foldOf: Int32Array;
  readonly foldCount: number;
  /** Where the copies of a post may lie in several folds: `copyGroups` of the posts. */
  readonly copies?: Int32Array;
}

/** One fold's posts, and those to train on for it. */
export interface Split {
  readonly train: LabelledSet;
  readonly test: LabelledSet;
}

/** All that a final classifier learns from: the training posts that `dev` does not repeat, and then `dev`. */
export function withDev(set: LabelledSet, dev: LabelledSet | undefined): LabelledSet {
  if (dev === undefined) return set;
  const repeated = new Set(dev.documents.map(copyKey));
  const rows = range(set.labels.length).filter((row) => !repeated.has(copyKey(set.documents[row])));
  return concatenate(subset(set, rows), dev);
}

/** Puts the last `heldCount` posts into stratified folds that keep the copies of a post together. */
function inFolds(set: LabelledSet, heldCount: number, foldCount: number, seed: number): Splits {
  const first = set.labels.length - heldCount;
  const foldOf = new Int32Array(set.labels.length).fill(-1);
  const folds = stratifiedFolds(set.labels.subarray(first), copyGroups(set.documents.slice(first)), foldCount, seed);
  for (const [fold, { test }] of folds.entries()) for (const row of test) foldOf[first + row] = fold;
  return { set, foldOf, foldCount };
}

/** The first of each post's copies. Toward targets, a post may rightly have several labels, and counts once for each. */
function distinct(set: LabelledSet): LabelledSet {
  const { documents, labels } = set;
  const groups = copyGroups(documents);
  const seen = new Set<string>();
  const isFirst = (row: number): boolean => {
    const key = documents[row].mentions ? `${groups[row]} ${labels[row]}` : `${groups[row]}`;
    return seen.size < seen.add(key).size;
  };
  return subset(set, range(labels.length).filter(isFirst));
}

/** Every post is scored, in one of the folds. */
export function crossValidation(set: LabelledSet, foldCount: number, seed: number): Splits {
  requireRows(distinct(set), foldCount, `With --folds ${foldCount} (copies count once), cross-validation`);
  return inFolds(set, set.labels.length, foldCount, seed);
}

/** One fold, of the test posts. A training post that is a copy of one is left out. */
export function trainAndTest(
  train: LabelledSet,
  test: LabelledSet,
  purpose = "Apart from the test posts and their copies, training",
): Splits {
  const set = withDev(train, test);
  requireRows(subset(set, range(set.labels.length - test.labels.length)), 2, purpose);
  return inFolds(set, test.labels.length, 1, 0);
}

const innerFolds = 5;

/**
 * Holds out `dev`, or else every post in turn. `purpose` is what an error says needs that. With `likeFinal`, a large
 * `dev` is held out a part at a time, so that each classifier sees nearly as much as the final one.
 */
export function holdOut(
  training: LabelledSet,
  dev: LabelledSet | undefined,
  { seed, purpose, likeFinal = false }: { seed: number; purpose: string; likeFinal?: boolean },
): Splits {
  if (!dev) {
    requireRows(distinct(training), 3, `To hold some out (copies count once), ${purpose}`);
    return inFolds(training, training.labels.length, innerFolds, seed);
  }
  const { set } = trainAndTest(training, dev, `Apart from the development posts and their copies, ${purpose}`);
  const absent = classCounts(dev).indexOf(0);
  if (absent >= 0) {
    throw new SenttwiError(
      `No development post has the label ${quote(set.labelNames[absent])}, and ${purpose} needs every label there.\n` +
        "Add such posts, or leave out --dev to hold out training posts in turn.",
    );
  }
  const foldCount = likeFinal ? Math.ceil((innerFolds * dev.labels.length) / set.labels.length) : 1;
  return inFolds(set, dev.labels.length, foldCount, seed);
}

export function testRows({ foldOf }: Splits, fold: number): Int32Array {
  return range(foldOf.length).filter((row) => foldOf[row] === fold);
}

/** The posts that are scored, one fold after another. */
export function testedSet(splits: Splits): LabelledSet {
  return subset(
    splits.set,
    Int32Array.from([...range(splits.foldCount)].flatMap((fold) => [...testRows(splits, fold)])),
  );
}

/** A fold, with a share of the other posts to train on. */
export function splitAt(splits: Splits, fold: number, share = 1, seed = 1): Split {
  const { set, foldOf, copies } = splits;
  const tested = new Set(copies?.filter((_, row) => foldOf[row] === fold));
  const others = range(foldOf.length).filter((row) => foldOf[row] !== fold && !(copies && tested.has(copies[row])));
  return { train: subset(set, sampleRows(set, others, share, seed)), test: subset(set, testRows(splits, fold)) };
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
