import { quote, SenttwiError } from "../../errors.js";
import { groupFolds } from "../../metrics/folds.js";
import { copyGroups, type LabelledSet, requireRows } from "../../pipeline/labelled-set.js";
import type { Splits } from "../../pipeline/splits.js";

/** The groups of a column, such as authors, numbered from 0. */
export interface Grouping {
  readonly column: string;
  readonly groups: Int32Array;
}

/**
 * Folds that keep each group whole. Copies of a post cannot stay together too: one "Thanks!" would join all its authors
 * into a single group. They are left out of training where another copy is scored.
 */
export function groupedCrossValidation(
  set: LabelledSet,
  { column, groups }: Grouping,
  foldCount: number,
  seed: number,
): Splits {
  requireRows(set, 2, "Cross-validation");
  const groupCount = new Set(groups).size;
  if (groupCount < foldCount) {
    throw new SenttwiError(
      `The column ${quote(column)} has ${groupCount} ${groupCount === 1 ? "group" : "groups"}, too few for ${foldCount} folds.\n` +
        (groupCount > 1 ? `Give --folds ${groupCount}.` : "Choose another column."),
    );
  }
  const foldOf = groupFolds(set.labels, groups, foldCount, seed);
  const lonely = set.labelNames.find(
    (_, label) => new Set(foldOf.filter((_, row) => set.labels[row] === label)).size < 2,
  );
  if (lonely !== undefined) {
    throw new SenttwiError(
      `By the column ${quote(column)}, all posts labelled ${quote(lonely)} fall into one fold, which leaves none to learn from.\n` +
        "Add such posts from other groups, or choose another column.",
    );
  }
  return { set, foldOf, foldCount, copies: copyGroups(set.documents) };
}
