import type { ReadOptions } from "../format.js";
import { cellText } from "../post.js";
import { columnNamed, isProse, isTextName } from "./columns.js";

export type Rows = readonly (readonly unknown[])[];

/** A header is looked for this far down. */
const mostTitleRows = 20;

export const filledCount = (row: readonly unknown[]): number =>
  row.filter((cell) => cellText(cell).trim() !== "").length;

/** The row that names the text's column, if only a title or the like stands above it; -1 if there is none. */
export function namedHeader(rows: Rows, { textColumn }: ReadOptions): number {
  const top = rows.slice(0, mostTitleRows);
  const isChosenByName = textColumn !== undefined && !/^\d+$/.test(textColumn);
  const namesText = (row: readonly unknown[]): boolean =>
    isChosenByName ? columnNamed(row.map(cellText), textColumn) >= 0 : row.map(cellText).some(isTextName);
  const isBelowTitles = (row: readonly unknown[], index: number): boolean =>
    top.slice(0, index).every((above) => filledCount(above) < Math.max(filledCount(row), 2));
  // Of a title "Reviews" and a header "id, review", the fuller one is the header.
  const found = top.filter((row, index) => isBelowTitles(row, index) && namesText(row));
  return top.indexOf(found.toSorted((a, b) => filledCount(b) - filledCount(a))[0]);
}

/** The row with which a table starts, below any title. */
export function firstTableRow(rows: Rows, options: ReadOptions): number {
  if (options.header === false) return 0;
  const named = namedHeader(rows, options);
  if (named >= 0) return named;
  const counts = rows.slice(0, mostTitleRows).map(filledCount);
  const usual = counts.toSorted((a, b) => a - b)[counts.length >> 1];
  // One empty cell is allowed for, as above an index column.
  const first = counts.findIndex((count, index) => count > 1 && count >= usual - (index === 0 ? 1 : 0));
  return Math.max(first, 0);
}

const isNumber = (cell: string): boolean => /^[+-]?\d[\d.]*(e[+-]?\d+)?$/i.test(cell);
const isPolarity = (cell: string): boolean => /^(positive|negative|neutral|pos|neg|neu)$/i.test(cell);
const cellsOf = (rows: Rows, column: number): string[] => rows.map((row) => cellText(row[column]).trim());
const holdsFor = (cells: readonly string[], test: (cell: string) => boolean): boolean =>
  2 * cells.filter(test).length > cells.length;

/** Whether a first row is plainly a post: it has a number or a polarity where the other rows have one. */
export function startsWithPost(rows: Rows): boolean {
  const first = rows[0].map((cell) => cellText(cell).trim());
  // Columns may be numbered, as we do where they have no names.
  if (first.some(isTextName) || (first.slice(0, 2).every(isNumber) && !first.some(isProse))) return false;
  return [isNumber, isPolarity].some((test) =>
    first.some((cell, column) => test(cell) && holdsFor(cellsOf(rows, column), test)),
  );
}

/** Names for the columns of a table with no header: what they plainly hold, and else their numbers. */
export function inventNames(rows: Rows): string[] {
  const columns = rows[0].map((_, column) => cellsOf(rows, column));
  const kinds = Object.entries({
    text: (cells: string[]) => columns.length === 1 || holdsFor(cells, isProse),
    label: (cells: string[]) => holdsFor(cells, isPolarity),
    id: (cells: string[]) => holdsFor(cells, (cell) => /^\d{6,}$/.test(cell)),
  }).map(([name, holds]) => [name, columns.filter(holds)] as const);
  return columns.map(
    (cells, column) => kinds.find(([, found]) => found.length === 1 && found[0] === cells)?.[0] ?? String(column + 1),
  );
}
