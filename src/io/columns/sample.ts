import type { Roles } from "../post.js";
import type { TableSource } from "../sources/tables.js";
import { filledCells } from "./columns.js";

/** The start of a table. `known` has the roles that its format fixes. */
export interface TableSample {
  readonly file: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly unknown[])[];
  readonly known?: Partial<Roles>;
  /** The key of a prediction that the records have beside these columns. */
  readonly predicted?: string;
  readonly source?: TableSource;
  /** Of a survey: each column's question, and what else stands below its name. */
  readonly wordings?: readonly string[];
  readonly headings?: readonly string[];
  /** Set where the columns are a first row that could be a post instead. */
  readonly mayLackHeader?: boolean;
}

/** Gives the columns whose names fit a pattern. */
export type Matcher = (pattern: RegExp) => number[];

/** Whether at least half of a column's filled cells pass a test. */
export function holds(table: TableSample, column: number, test: (cell: string) => boolean): boolean {
  const cells = filledCells(table, column).slice(0, 100);
  return 2 * cells.filter(test).length >= cells.length;
}
