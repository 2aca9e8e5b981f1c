import type { ScoreTable } from "../ensemble/combiner.js";
import { quote, SenttwiError } from "../errors.js";
import { range } from "../math/vector.js";
import { type Fold, stratifiedFolds } from "../metrics/folds.js";
import type { Applied } from "./classifier.js";
import {
  classCounts,
  concatenate,
  copyGroups,
  copyKey,
  type LabelledSet,
  requireRows,
  subset,
} from "./labelled-set.js";
import { applyMember, fitMember, type OpenMember } from "./member.js";
import type { TrainingContext } from "./training-context.js";

/** A way to score rows of `set` with classifiers that have seen neither them nor their copies. */
export interface Split {
  readonly set: LabelledSet;
  readonly folds: readonly Fold[];
  /** The classes of the folds' test rows, one fold after another. */
  readonly truth: Int32Array;
  /** For each of those rows, the place of its first copy among them. */
  readonly groups: Int32Array;
}

const foldCount = 5;

/** All that a final classifier learns from: the training posts that `dev` does not repeat, and then `dev`. */
export function withDev(set: LabelledSet, dev: LabelledSet | undefined): LabelledSet {
  if (dev === undefined) return set;
  const repeated = new Set(dev.documents.map(copyKey));
  const rows = range(set.labels.length).filter((row) => !repeated.has(copyKey(set.documents[row])));
  return concatenate(subset(set, rows), dev);
}

/**
 * Holds out `dev`, or else every post in turn. `purpose` is what an error says needs that. With `likeFinal`, a large
 * `dev` is held out a part at a time, so that each classifier sees nearly as much as the final one.
 */
export function holdOut(
  training: LabelledSet,
  dev: LabelledSet | undefined,
  { seed, purpose, likeFinal = false }: { seed: number; purpose: string; likeFinal?: boolean },
): Split {
  const set = withDev(training, dev);
  const held = dev ?? set;
  const kept = range(set.labels.length - held.labels.length);
  const groups = copyGroups(held.documents);
  if (dev) {
    requireRows(subset(set, kept), 2, `Apart from the development posts and their copies, ${purpose}`);
    const absent = classCounts(dev).indexOf(0);
    if (absent >= 0) {
      throw new SenttwiError(
        `No development post has the label ${quote(set.labelNames[absent])}, and ${purpose} needs every label there.\n` +
          "Add such posts, or leave out --dev to hold out training posts in turn.",
      );
    }
  } else {
    const distinct = groups.filter((first, row) => first === row);
    requireRows(subset(set, distinct), 3, `To hold some out (copies count once), ${purpose}`);
  }
  const count = dev && !likeFinal ? 1 : Math.ceil((foldCount * held.labels.length) / set.labels.length);
  const folds = stratifiedFolds(held.labels, groups, count, seed)
    .filter(({ test }) => test.length > 0)
    .map(({ train, test }) => ({
      train: Int32Array.from([...kept, ...train.map((row) => row + kept.length)]),
      test: test.map((row) => row + kept.length),
    }));
  const tested = subset(set, Int32Array.from(folds.flatMap(({ test }) => [...test])));
  return { set, folds, truth: tested.labels, groups: copyGroups(tested.documents) };
}

export function scoreTable(applied: Applied, { documents, labelNames }: LabelledSet): ScoreTable {
  return documents.map((document) => {
    const scores = new Float64Array(labelNames.length);
    applied.score(document, scores);
    return scores;
  });
}

/** Each member's scores for the rows of `split.truth`. */
export async function heldOutScores(
  { set, folds }: Split,
  members: readonly OpenMember[],
  context: TrainingContext,
): Promise<ScoreTable[]> {
  const tables: ScoreTable[] = [];
  let done = 0;
  const progress = (): void => context.progress("fits that hold posts out", done, members.length * folds.length);
  for (const member of members) {
    const table: Float64Array[] = [];
    for (const { train, test } of folds) {
      const applied = applyMember(await fitMember(subset(set, train), member, { ...context, progress }));
      for (const scores of scoreTable(applied, subset(set, test))) table.push(scores);
      done++;
      progress();
    }
    tables.push(table);
  }
  return tables;
}
