import { z } from "zod";
import { SenttwiError, upgradeAdvice } from "../errors.js";
import type { Random } from "../math/random.js";
import { rowOf, SparseBuilder, type SparseMatrix } from "../math/sparse.js";
import { range } from "../math/vector.js";
import { quietWork } from "../work.js";
import type { Learner, RowScorer, TrainingSet } from "./learner.js";
import { oneOf, type Part } from "./part.js";
import { ColumnSelection, selectExamples, weightedRows } from "./select.js";
import { type Growth, TreeGrower } from "./trees/grow.js";
import { leafSums, type Tree } from "./trees/packed-tree.js";

// What boosting and bagging share: many fits of one base learner on one matrix, and the sum of their votes. Any learner
// of rows will do. Trees take a shorter way, since they can share the binning and one dense copy of a row.

/** Every learner by name. It is a function because the ensembles are themselves among the learners. */
export type Registry = () => Record<string, Learner>;

/** Any learner of rows. Options that come without a `type` are changes to `fallback`. */
export function baseOption(registry: Registry, fallback: Part): z.ZodType<Part> {
  const anyRowLearner = z.lazy(() => oneOf(registry()));
  const completed = (given: unknown): unknown =>
    typeof given === "object" && given !== null && !("type" in given) ? { ...fallback, ...given } : given;
  return z.preprocess(completed, anyRowLearner).prefault({}) as z.ZodType as z.ZodType<Part>;
}

export const estimatorsOption = (fallback: number): z.ZodType<number> => z.int().min(1).max(100_000).default(fallback);

export interface Member {
  readonly fitted: unknown;
  /** Marks the columns that it was fitted on, if it must not be shown the others. */
  readonly columns?: Uint8Array;
}

/** The fitted form of an ensemble. */
export interface Members {
  readonly base: string;
  readonly members: readonly Member[];
}

/** A member's scores of the training rows: row r got the distribution in row `outcomeOf[r]` of `outcomes`. */
export interface Outcomes {
  readonly outcomes: SparseMatrix;
  readonly outcomeOf: Int32Array;
}

/** Fits one member with these row weights, on the columns that the mask marks. */
export type FitMember = (
  weights: Float64Array,
  random: Random,
  columns?: Uint8Array,
) => Promise<{ member: Member; scoreRows: () => Outcomes }>;

export function memberFitter(registry: Registry, data: TrainingSet, { type, ...options }: Part): FitMember {
  if (type === "tree") {
    const grower = new TreeGrower(data, options as unknown as Growth);
    return async (weights, random, columns) => {
      const { tree, leafOf } = grower.grow(weights, random, columns);
      return { member: { fitted: tree }, scoreRows: () => ({ outcomes: tree.leaves, outcomeOf: leafOf }) };
    };
  }
  const learner = registry()[type];
  return async (weights, random, columns) => {
    const drawn = selectExamples({ ...data, weights }, weightedRows(weights));
    const rows = columns ? new ColumnSelection(columns).ofMatrix(drawn.rows) : drawn.rows;
    const fitted = await learner.fit(
      { ...drawn, rows, start: columns ? undefined : data.start },
      options,
      quietWork(random.bits()),
    );
    const member = columns ? { fitted, columns } : { fitted };
    return { member, scoreRows: () => scoreAll(memberScorer(learner, member), data) };
  };
}

function memberScorer(learner: Learner, { fitted, columns }: Member): RowScorer {
  const score = learner.scorer(fitted);
  if (!columns) return score;
  const selection = new ColumnSelection(columns);
  return (row, out) => score(selection.ofRow(row), out);
}

function scoreAll(score: RowScorer, { rows, classCount }: TrainingSet): Outcomes {
  const outcomes = tabulate(rows.rowCount, classCount, (row, scores) => score(rowOf(rows, row), scores));
  return { outcomes, outcomeOf: range(rows.rowCount) };
}

function tabulate(rowCount: number, classCount: number, fill: (row: number, out: Float64Array) => void): SparseMatrix {
  const builder = new SparseBuilder();
  const scores = new Float64Array(classCount);
  for (let row = 0; row < rowCount; row++) {
    fill(row, scores);
    for (let c = 0; c < classCount; c++) if (scores[c] !== 0) builder.add(c, scores[c]);
    builder.endRow();
  }
  return builder.build(classCount);
}

/** Writes one row of a table of class scores into `out`. */
export function readScores({ offsets, indices, values }: SparseMatrix, row: number, out: Float64Array): Float64Array {
  out.fill(0);
  for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) out[indices[entry]] = values[entry];
  return out;
}

/** Turns a member's scores into its vote, in place. */
export type Vote = (scores: Float64Array, member: number) => void;

/** Writes the sum of the members' votes; without `vote`, of their scores. */
export function voteSums(registry: Registry, { base, members }: Members, vote?: Vote): RowScorer {
  if (base === "tree") {
    const trees = members.map(({ fitted }) => fitted as Tree);
    return leafSums(vote ? trees.map((tree, member) => withVotes(tree, (scores) => vote(scores, member))) : trees);
  }
  if (!Object.hasOwn(registry(), base)) {
    throw new SenttwiError(`The model's base learner is unknown.\n${upgradeAdvice}`);
  }
  const scorers = members.map((member) => memberScorer(registry()[base], member));
  let scores = new Float64Array(0);
  return (row, out) => {
    if (scores.length !== out.length) scores = new Float64Array(out.length);
    out.fill(0);
    for (let member = 0; member < scorers.length; member++) {
      scorers[member](row, scores);
      vote?.(scores, member);
      for (let c = 0; c < out.length; c++) out[c] += scores[c];
    }
  };
}

function withVotes(tree: Tree, vote: (scores: Float64Array) => void): Tree {
  const { leaves } = tree;
  const votes = tabulate(leaves.rowCount, leaves.columnCount, (leaf, out) => vote(readScores(leaves, leaf, out)));
  return { ...tree, leaves: votes };
}
