import { quote, SenttwiError } from "../../errors.js";
import type { Source } from "../bytes/source.js";
import { refuseWide } from "../csv/cells.js";
import type { ReadOptions } from "../format.js";
import { addNotice } from "../notices.js";
import { cellText, type Layout } from "../post.js";
import { tableSourceOf } from "../sources/tables.js";
import { filledCells, isOurTable, plainName } from "./columns.js";
import { filledCount, firstTableRow, inventNames, namedHeader, type Rows, startsWithPost } from "./header.js";
import { isSureTextName, names } from "./names.js";
import { findRoles } from "./roles.js";
import type { TableSample } from "./sample.js";
import { readHeadings } from "./survey.js";
import { type DateOrder, isAmbiguousDate, orderShownBy } from "./time.js";

export function describeTable(table: TableSample, unit: Layout["unit"], options: ReadOptions): Layout {
  const { file, columns, rows, known } = table;
  refuseWide(file, columns);
  const source = table.source ?? (known?.text === undefined ? tableSourceOf(columns, []) : undefined);
  // Our own tables of a platform's posts, and of labels, have texts that were made plain when first read.
  const hasOurTime = isOurTable(columns) && /^(id,)?time,text,/.test(columns.join());
  const time = hasOurTime ? columns.indexOf("time") : -1;
  const roles = findRoles({ ...table, source, known: time < 0 ? known : { time, ...known } }, options);
  const dateOrder = options.dateOrder ?? dateOrderOf(file, filledCells({ rows }, roles.time), options);
  const inputZone = /"timeZone": ?"([^"]+)"/.exec(table.headings?.[roles.time] ?? "")?.[1];
  const isPlain = hasOurTime || columns.includes("drawn") || known?.text !== undefined;
  const { name, noticeText } = source ?? {};
  return { file, unit, columns, ...roles, dateOrder, inputZone, isPlain, source: name, noticeText };
}

/** The layout of a format that has no header, since its columns are always the same. */
export const fixedLayout = ({ file }: Pick<Source, "file">, columns: string[], options: ReadOptions): Layout =>
  describeTable({ file, columns, rows: [], known: { text: columns.indexOf("text") } }, "line", options);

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
export function isSettledTable(layout: Layout, rows: Rows, options: ReadOptions): boolean {
  const { columns, text, time, dateOrder } = layout;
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

/** Above a single column, only a gap or its words tell a title from a post. */
function hasTitle(rows: Rows, header: number, places: ArrayLike<number>): boolean {
  const titleWords = /export|report|generated|survey|\d{4}|^#|(review|comment|tweet|post|message|response)s\b/i;
  const isGap = (row: number): boolean => places[row] > places[row - 1] + 1;
  return (
    (header === 1 && isGap(1) && !isGap(2)) ||
    rows.slice(0, header).some((row) => titleWords.test(row.map(cellText).join()))
  );
}

/** Describes a table from its first rows, of which the first `skipped` are its title and its header. */
export function describeRows(
  origin: Pick<Source, "file" | "notices">,
  rows: Rows,
  unit: Layout["unit"],
  options: ReadOptions,
  places: ArrayLike<number> = [],
): { readonly layout: Layout; readonly skipped: number } {
  const top = firstTableRow(rows, options);
  // In a list of posts, one may be the word "review".
  const isList =
    top > 0 &&
    options.textColumn === undefined &&
    rows.every((row) => filledCount(row) < 2) &&
    !hasTitle(rows, top, places);
  const first = isList ? 0 : top;
  countTitles(origin, first);
  const hasHeader =
    options.header !== false && !isList && (namedHeader(rows, options) >= 0 || !startsWithPost(rows.slice(first)));
  const body = rows.slice(first + Number(hasHeader));
  const columns = hasHeader ? rows[first].map((name) => cellText(name).trim()) : inventNames(body);
  const isUnused = (column: number): boolean => columns[column] === "" && body.every((row) => !cellText(row[column]));
  while (columns.length > 1 && isUnused(columns.length - 1)) columns.pop();
  const source = hasHeader ? tableSourceOf(columns, body) : undefined;
  const whole = { file: origin.file, columns, rows: body, mayLackHeader: hasHeader, source };
  const table = source?.openQuestion ? { ...readHeadings(whole, source), mayLackHeader: false } : whole;
  const layout = { ...describeTable(table, unit, options), lacksHeader: !hasHeader };
  return { layout, skipped: rows.length - table.rows.length };
}
