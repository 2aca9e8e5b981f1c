import { SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import type { Source } from "../bytes/source.js";
import { tooManyColumns } from "../csv/cells.js";
import type { ReadOptions } from "../format.js";
import { addNotice } from "../notices.js";
import { cellText, type Layout } from "../post.js";
import { findRoles, type TableSample } from "./columns.js";
import { filledCount, firstTableRow, inventNames, type Rows, startsWithPost } from "./header.js";
import { type DateOrder, dateOrderOf } from "./time.js";

/** What the start of a table says about all of its rows. */
export interface Table {
  readonly layout: Layout;
  readonly dateOrder: DateOrder | undefined;
}

export function describeTable(sample: TableSample, unit: Layout["unit"], options: ReadOptions): Table {
  const { file, columns, rows } = sample;
  if (columns.length > limits.columns) throw new SenttwiError(`${file}: ${tooManyColumns}`);
  const roles = findRoles(sample, options);
  return {
    layout: { file, unit, columns, ...roles },
    dateOrder: dateOrderOf(rows.map((row) => cellText(row[roles.time]))),
  };
}

function countTitles({ file, notices }: Source, count: number): void {
  if (count > 0) addNotice(notices, "Rows above the table, left out", file, count);
}

/** How many rows of a title stand above a table that has no header. They are counted for the summary. */
export function titleRows(source: Source, rows: Rows, isPost: (row: readonly unknown[]) => boolean): number {
  const count = Math.max(
    rows.findIndex((row) => isPost(row) || filledCount(row) > 2),
    0,
  );
  countTitles(source, count);
  return count;
}

/** Describes a table from its first rows, of which the first `skipped` are its title and its header. */
export function describeRows(
  source: Source,
  rows: Rows,
  unit: Layout["unit"],
  options: ReadOptions,
): Table & { readonly skipped: number } {
  const { file } = source;
  const first = firstTableRow(rows, options);
  countTitles(source, first);
  const hasHeader = options.header !== false && !startsWithPost(rows.slice(first));
  const skipped = first + (hasHeader ? 1 : 0);
  const body = rows.slice(skipped);
  const columns = hasHeader ? rows[first].map((name) => cellText(name).trim()) : inventNames(body);
  const isUnused = (column: number): boolean => columns[column] === "" && body.every((row) => !cellText(row[column]));
  while (columns.length > 1 && isUnused(columns.length - 1)) columns.pop();
  return { ...describeTable({ file, columns, rows: body }, unit, options), skipped };
}
