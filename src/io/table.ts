import { SenttwiError } from "../errors.js";
import { limits } from "../limits.js";
import { tooManyColumns } from "./cells.js";
import { columnNamed, findRoles, isTextName, type TableSample } from "./columns.js";
import type { ReadOptions } from "./format.js";
import { cellText, type Layout } from "./post.js";
import type { Source } from "./source.js";
import { addTo } from "./tally.js";
import { type DateOrder, dateOrderOf } from "./time.js";

/** What the start of a table says about all of its rows. */
export interface Table {
  readonly layout: Layout;
  readonly dateOrder: DateOrder | undefined;
}

type Rows = readonly (readonly unknown[])[];

export function describeTable(sample: TableSample, unit: Layout["unit"], options: ReadOptions): Table {
  const { file, columns, rows } = sample;
  if (columns.length > limits.columns) throw new SenttwiError(`${file}: ${tooManyColumns}`);
  const roles = findRoles(sample, options);
  return {
    layout: { file, unit, columns, ...roles },
    dateOrder: dateOrderOf(rows.map((row) => cellText(row[roles.time]))),
  };
}

const filledCount = (row: readonly unknown[]): number => row.filter((cell) => cellText(cell).trim() !== "").length;

/** The row that names the text's column, if only a title or the like stands above it; -1 if there is none. */
export function namedHeader(rows: Rows, { textColumn }: ReadOptions): number {
  const top = rows.slice(0, 20);
  const namesText = (row: readonly unknown[]): boolean =>
    textColumn === undefined ? row.map(cellText).some(isTextName) : columnNamed(row.map(cellText), textColumn) >= 0;
  const isBelowTitles = (row: readonly unknown[], index: number): boolean =>
    top.slice(0, index).every((above) => filledCount(above) < Math.max(filledCount(row), 2));
  // Of a title "Customer reviews" and a header "id, review", the fuller one is the header.
  const found = top.filter((row, index) => namesText(row) && isBelowTitles(row, index));
  return top.indexOf(found.toSorted((a, b) => filledCount(b) - filledCount(a))[0]);
}

/** Describes a table from its first rows, of which the first `skipped` are its title and its header. */
export function describeRows(
  { file, tally }: Source,
  rows: Rows,
  unit: Layout["unit"],
  options: ReadOptions,
): Table & { readonly skipped: number } {
  if (options.header === false) {
    const columns = rows[0].map((_, index) => String(index + 1));
    return { ...describeTable({ file, columns, rows }, unit, options), skipped: 0 };
  }
  const named = namedHeader(rows, options);
  const header =
    named >= 0
      ? named
      : Math.max(
          rows.slice(0, 20).findIndex((row) => filledCount(row) > 1),
          0,
        );
  if (header > 0) addTo(tally, "Rows above the header, left out", file, header);
  const body = rows.slice(header + 1);
  const columns = rows[header].map((name) => cellText(name).trim());
  const isUnused = (column: number): boolean => columns[column] === "" && body.every((row) => !cellText(row[column]));
  while (columns.length > 1 && isUnused(columns.length - 1)) columns.pop();
  return { ...describeTable({ file, columns, rows: body }, unit, options), skipped: header + 1 };
}
