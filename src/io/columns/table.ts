import { quote, SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import type { Source } from "../bytes/source.js";
import { tooManyColumns } from "../csv/cells.js";
import type { ReadOptions } from "../format.js";
import { addNotice } from "../notices.js";
import { cellText, type Layout } from "../post.js";
import { filledCells, plainName, resultColumn } from "./columns.js";
import { filledCount, firstTableRow, inventNames, namedHeader, type Rows, startsWithPost } from "./header.js";
import { isSureTextName, names } from "./names.js";
import { findRoles } from "./roles.js";
import type { TableSample } from "./sample.js";
import { type DateOrder, isAmbiguousDate, orderShownBy } from "./time.js";

/** What the start of a table says about all of its rows. */
export interface Table {
  readonly layout: Layout;
  readonly dateOrder: DateOrder | undefined;
}

export function describeTable(sample: TableSample, unit: Layout["unit"], options: ReadOptions): Table {
  const { file, columns } = sample;
  if (columns.length > limits.columns) throw new SenttwiError(`${file}: ${tooManyColumns}`);
  // Our own tables of a platform's posts, and of labels, have texts that were made plain when first read.
  const isOurs =
    columns.includes("drawn") || (resultColumn(columns) >= 0 && columns.join().startsWith("id,time,text,"));
  const roles = findRoles(sample, options);
  const dateOrder = options.dateOrder ?? dateOrderOf(file, filledCells(sample, roles.time), options);
  return {
    layout: { file, unit, columns, ...roles, dateOrder, isPlain: isOurs || sample.known?.text !== undefined },
    dateOrder,
  };
}

function dateOrderOf(file: string, dates: readonly string[], { times }: ReadOptions): DateOrder | undefined {
  const [dayFirst, monthFirst] = ["dmy", "mdy"].map((order) => dates.find((date) => orderShownBy(date) === order));
  if (dayFirst === undefined || monthFirst === undefined) return orderShownBy(dayFirst ?? monthFirst ?? "");
  if (times === false) return undefined;
  throw new SenttwiError(
    `${file}: the dates mix two orders: ${quote(dayFirst)} has the day first, and ${quote(monthFirst)} the month.\n` +
      "Write them all in one order, best as 2025-04-13.",
  );
}

/** Whether a table's first few rows say all that more rows would, so that a live stream need not wait for them. */
export function isSettledTable({ layout, dateOrder }: Table, rows: Rows, options: ReadOptions): boolean {
  const { columns, text, time } = layout;
  const isNamed = isSureTextName(columns[text]) && !columns.some((name) => names.title.test(plainName(name)));
  const needsOrder =
    options.times !== false && dateOrder === undefined && filledCells({ rows }, time).some(isAmbiguousDate);
  return rows.length > 0 && (isNamed || layout.isPlain === true || options.textColumn !== undefined) && !needsOrder;
}

function countTitles({ file, notices }: Pick<Source, "file" | "notices">, count: number): void {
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
  source: Pick<Source, "file" | "notices">,
  rows: Rows,
  unit: Layout["unit"],
  options: ReadOptions,
): Table & { readonly skipped: number } {
  const { file } = source;
  const first = firstTableRow(rows, options);
  countTitles(source, first);
  const hasHeader = options.header !== false && (namedHeader(rows, options) >= 0 || !startsWithPost(rows.slice(first)));
  const skipped = first + (hasHeader ? 1 : 0);
  const body = rows.slice(skipped);
  const columns = hasHeader ? rows[first].map((name) => cellText(name).trim()) : inventNames(body);
  const isUnused = (column: number): boolean => columns[column] === "" && body.every((row) => !cellText(row[column]));
  while (columns.length > 1 && isUnused(columns.length - 1)) columns.pop();
  const { layout, dateOrder } = describeTable({ file, columns, rows: body, mayLackHeader: hasHeader }, unit, options);
  return { layout: { ...layout, lacksHeader: !hasHeader }, dateOrder, skipped };
}
