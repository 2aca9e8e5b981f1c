import { range } from "../../math/vector.js";
import type { Summary } from "../../metrics/measures.js";
import { deviationOf, meanOf } from "../../metrics/spread.js";
import { concatenate, copyKey, type LabelledSet, requireRows, subset } from "../../pipeline/labelled-set.js";
import type { TrainingContext } from "../../pipeline/training-context.js";
import type { Checkpoint } from "../fitting/checkpoints.js";
import type { WithFitter } from "../fitting/schedule.js";

/** One number of a paper's table. Measures are fractions of 1. */
export interface Cell {
  readonly row: string;
  readonly column: string;
  /** Absent where the data is not the paper's. */
  readonly paper?: number;
  /** With several seeds: their mean, and their standard deviation. */
  readonly ours: number;
  readonly deviation?: number;
}

export interface PaperTable {
  /** Its number in the paper, such as "5.2". */
  readonly table: string;
  readonly title: string;
  /** Set where the cells count posts, and are no measures. */
  readonly counts?: true;
  readonly cells: readonly Cell[];
}

export interface Replication {
  /** What a reader must know to compare the two sides, such as the data that each had. */
  readonly remark: string;
  readonly tables: readonly PaperTable[];
}

/** Posts to run a paper's experiments on. All have the same labels. */
export interface Corpus {
  readonly train: LabelledSet;
  readonly dev?: LabelledSet;
  readonly tests: readonly { readonly name: string; readonly set: LabelledSet }[];
}

export interface Experiment {
  /** The user's posts, in place of the paper's. */
  readonly corpus?: Corpus;
  readonly seeds: readonly number[];
  readonly checkpoint: Checkpoint;
  readonly withFitter: WithFitter;
}

/** Runs a paper's experiments. */
export type Replicate = (experiment: Experiment, context: TrainingContext) => Promise<Replication>;

export const allTests = ({ tests }: Corpus): LabelledSet =>
  tests.map(({ set }) => set).reduce((a, b) => concatenate(a, b));

/** A corpus that has no copy of a test post among its other posts. */
export function ownCorpus(given: Corpus): Corpus {
  const tested = new Set(allTests(given).documents.map(copyKey));
  const apart = (set: LabelledSet): LabelledSet =>
    subset(
      set,
      range(set.labels.length).filter((row) => !tested.has(copyKey(set.documents[row]))),
    );
  const train = apart(given.train);
  requireRows(train, 2, "Apart from the test posts and their copies, training");
  return { train, dev: given.dev && apart(given.dev), tests: given.tests };
}

/** Both papers' measure, or macro F1 for labels that have none. */
export const headline = ({ f1PN, macroF1 }: Summary): { name: string; value: number } =>
  f1PN === null ? { name: "macro F1", value: macroF1 } : { name: "F1PN", value: f1PN };

/** The tables that `tablesOf` gives for each seed, with each cell's mean and spread. */
export async function overSeeds(
  seeds: readonly number[],
  tablesOf: (seed: number) => Promise<PaperTable[]>,
): Promise<PaperTable[]> {
  const runs: PaperTable[][] = [];
  for (const seed of seeds) runs.push(await tablesOf(seed));
  return runs[0].map((table, index) => ({
    ...table,
    cells: table.cells.map((cell, at) => {
      const values = runs.map((run) => run[index].cells[at].ours);
      return { ...cell, ours: meanOf(values), deviation: deviationOf(values) };
    }),
  }));
}

/** A cell as `replicate --json` gives it. */
export interface Figure extends Omit<Cell, "row" | "column"> {
  readonly table: string;
  readonly name: string;
}

export function figuresOf({ tables }: Replication): Figure[] {
  return tables.flatMap(({ table, cells }) =>
    cells.map(({ row, column, ...figures }) => ({ table, name: `${row} ${column}`, ...figures })),
  );
}
