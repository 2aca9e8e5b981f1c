import type { TrainingContext } from "../../pipeline/training-context.js";

/** One number of a paper's table, beside ours. Measures are fractions of 1. */
export interface Cell {
  readonly row: string;
  readonly column: string;
  readonly paper: number;
  readonly ours: number;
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

/** Runs a paper's experiments. */
export type Replicate = (context: TrainingContext) => Promise<Replication>;

/** A cell as `replicate --json` gives it. */
export interface Figure {
  readonly table: string;
  readonly name: string;
  readonly paper: number;
  readonly ours: number;
}

export function figuresOf({ tables }: Replication): Figure[] {
  return tables.flatMap(({ table, cells }) =>
    cells.map(({ row, column, paper, ours }) => ({ table, name: `${row} ${column}`, paper, ours })),
  );
}
