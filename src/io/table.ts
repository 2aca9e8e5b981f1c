import { SenttwiError } from "../errors.js";
import { limits } from "../limits.js";
import { tooManyColumns } from "./cells.js";
import { findRoles, type TableSample } from "./columns.js";
import type { ReadOptions } from "./format.js";
import { firstTableRow, inventNames, type Rows, startsWithPost } from "./header.js";
import { cellText, type Layout } from "./post.js";
import type { Source } from "./source.js";
import { addTo } from "./tally.js";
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

/** Describes a table from its first rows, of which the first `skipped` are its title and its header. */
export function describeRows(
  { file, tally }: Source,
  rows: Rows,
  unit: Layout["unit"],
  options: ReadOptions,
): Table & { readonly skipped: number } {
  const first = firstTableRow(rows, options);
  if (first > 0) addTo(tally, "Rows above the table, left out", file, first);
  const hasHeader = options.header !== false && !startsWithPost(rows.slice(first));
  const skipped = first + (hasHeader ? 1 : 0);
  const body = rows.slice(skipped);
  const columns = hasHeader ? rows[first].map((name) => cellText(name).trim()) : inventNames(body);
  const isUnused = (column: number): boolean => columns[column] === "" && body.every((row) => !cellText(row[column]));
  while (columns.length > 1 && isUnused(columns.length - 1)) columns.pop();
  return { ...describeTable({ file, columns, rows: body }, unit, options), skipped };
}
