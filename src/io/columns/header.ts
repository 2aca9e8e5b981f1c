import type { ReadOptions } from "../format.js";
import { cellText } from "../post.js";
import { tableSourceOf } from "../sources/tables.js";
import { columnNamed, plainName } from "./columns.js";
import { isProse, isSureTextName, isTextName, names } from "./names.js";
import { isTime } from "./time.js";

export type Rows = readonly (readonly unknown[])[];

/** A header is looked for this far down. */
export const mostTitleRows = 20;

export const filledCount = (row: readonly unknown[]): number =>
  row.filter((cell) => cellText(cell).trim() !== "").length;

export const isNumber = (cell: string): boolean => /^[+-]?\d([\d.,]|\s(?=\d{3}\b))*(e[+-]?\d+)?$/i.test(cell);
export const isPolarity = (cell: string): boolean => /^(positive|negative|neutral|pos|neg|neu)$/i.test(cell);
const cellsOf = (rows: Rows, column: number): string[] => rows.map((row) => cellText(row[column]).trim());
/** Whether more than half of the items pass a test. */
export const holdsFor = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  2 * items.filter(test).length > items.length;

/** The row that names the text's column, if only a title or the like stands above it; -1 if there is none. */
export function namedHeader(rows: Rows, { textColumn }: ReadOptions): number {
  const top = rows.slice(0, mostTitleRows);
  const known = top.findIndex(
    (row, index) => filledCount(row) > 1 && tableSourceOf(row, rows.slice(index + 1, index + 3)),
  );
  if (known >= 0) return known;
  const isChosenByName = textColumn !== undefined && !/^\d+$/.test(textColumn);
  const isHeader = (row: readonly unknown[], index: number): boolean => {
    const cells = row.map(cellText);
    // A title is narrower than its table. pandas' header is not, though it has no name for the first column.
    const isAsWide = (above: readonly unknown[]): boolean =>
      [0, 1].some((from) => filledCount(above.slice(from)) >= Math.max(filledCount(row.slice(from)), 2));
    if (top.slice(0, index).some(isAsWide)) return false;
    if (isChosenByName) return columnNamed(cells, textColumn) >= 0;
    // In a list of posts, one may be the word "review" or end in ", nice text". A title is a line or two.
    const below = top.slice(index + 1);
    if (index > 0 && row.length > 1 && 2 * below.filter(({ length }) => length > 1).length < below.length) return false;
    return cells.some(isTextName) && (filledCount(row) > 1 || index <= 2) && !startsWithPost(rows.slice(index));
  };
  // Of a title "Reviews" and a header "id, review", the fuller one is the header.
  const merit = (row: readonly unknown[]): number =>
    filledCount(row) + (plainName(cellText(row[0])) === "text" ? 0.5 : 0);
  return top.indexOf(top.filter(isHeader).toSorted((a, b) => merit(b) - merit(a))[0]);
}

/** The row with which a table starts, below any title. */
export function firstTableRow(rows: Rows, options: ReadOptions): number {
  if (options.header === false) return 0;
  const named = namedHeader(rows, options);
  if (named >= 0) return named;
  const counts = rows.slice(0, mostTitleRows).map(filledCount);
  const usual = counts.toSorted((a, b) => a - b)[counts.length >> 1];
  if (usual === 1) return 0;
  // One empty cell is allowed for, as above an index column.
  const isFull = (count: number, index: number): boolean =>
    count > 1 && count >= usual - (index === 0 || cellText(rows[index][0]) === "" ? 1 : 0);
  return Math.max(counts.findIndex(isFull), 0);
}

/**
 * Whether a first row is plainly a post: it has a number, a time or a polarity where the other rows have one, or it is
 * a phrase above a list of posts.
 */
export function startsWithPost(rows: Rows): boolean {
  const first = rows[0].map((cell) => cellText(cell).trim());
  if (filledCount(first) === 1 && holdsFor(rows, (row) => filledCount(row) === 1)) {
    // A question heads the answers to a survey.
    const phrase = first.join("");
    const isName =
      isSureTextName(phrase) || /^\w+ (label|sentiment)$/i.test(phrase) || names.title.test(plainName(phrase));
    return /\s/.test(phrase) && !phrase.endsWith("?") && !isName;
  }
  // Columns may be numbered, as we and pandas do where they have no names.
  if (!first.some(isProse) && first.slice(0, 2).every((cell) => cell === "" || isNumber(cell))) return false;
  const isLikeOthers = (cell: string, column: number): boolean =>
    [isNumber, isPolarity, isTime].some((test) => test(cell) && holdsFor(cellsOf(rows.slice(0, 100), column), test));
  // In "review,I loved it all", the first cell is a kind of post and no column's name.
  const isPost = (cell: string, column: number): boolean =>
    isProse(cell) && !/[?:)]$/.test(cell) && holdsFor(cellsOf(rows.slice(1, 100), column), isProse);
  const textName = first.findIndex(isSureTextName);
  if (textName >= 0 && first.some(isPost) && !cellsOf(rows.slice(0, 100), textName).some((cell) => /\s|^$/.test(cell)))
    return true;
  // After its text's name, a header may go on with years or the numbers of annotators.
  const named = first.some(isProse) ? -1 : textName;
  return first.some((cell, column) => isLikeOthers(cell, column) && (named < 0 || column < named || isPolarity(cell)));
}

/** Names for the columns of a table with no header: what they plainly hold, and else their numbers. */
export function inventNames(rows: Rows): string[] {
  const columns = rows[0].map((_, column) => cellsOf(rows.slice(0, 200), column));
  const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !isPolarity(cell) && !isTime(cell);
  const worded = columns.filter((cells) => columns.length === 1 || holdsFor(cells, isWords));
  const kinds = Object.entries({
    text: worded.filter((cells) => worded.length === 1 || holdsFor(cells, isProse)),
    label: columns.filter((cells) => holdsFor(cells, isPolarity)),
    id: columns.filter((cells) => holdsFor(cells, (cell) => /^\d{6,}$/.test(cell.replace(/\s/g, "")))),
    time: columns.filter((cells) => holdsFor(cells, (cell) => !isNumber(cell) && isTime(cell))),
  });
  return columns.map(
    (cells, column) => kinds.find(([, found]) => found.length === 1 && found[0] === cells)?.[0] ?? String(column + 1),
  );
}
