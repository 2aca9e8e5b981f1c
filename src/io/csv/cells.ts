import { SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { type Cut, type Cutter, countLines, cutSample } from "../bytes/cut.js";
import type { Start } from "../bytes/source.js";
import { isPolarity } from "../columns/header.js";
import { BrokenRecord, cellText } from "../post.js";

export interface Dialect {
  /** Empty for a table of one column. */
  readonly delimiter: string;
  /** Whether a space follows each delimiter. */
  readonly isSpaced?: boolean;
  readonly newline: string;
  /** The table's number of columns. With it, a quote that merely starts a post is told from one that opens a cell. */
  readonly width?: number;
}

export const tooManyColumns = `there are more than ${limits.columns} columns, which is the limit.\nKeep only those that you need.`;

export function refuseWide(file: string, columns: readonly unknown[]): void {
  if (columns.length > limits.columns) throw new SenttwiError(`${file}: ${tooManyColumns}`);
}

const unclosedQuote =
  "a quote opens a cell and does not close it, so the row is broken or the file is cut off.\n" +
  'Close the quote, and write a quote inside a cell as "".';

/**
 * Cuts RFC 4180 text into rows and cells, and passes over empty rows. A row's marks are its number of cells, then each
 * cell's start and end; the end of a quoted cell is inverted.
 *
 * The CSV libraries make strings of all cells on the thread that reads, which no number of workers can make up for,
 * and either refuse a post that merely starts with a quote or let it swallow the rows below.
 */
export function cellCutter(dialect: Dialect): Cutter {
  return (text, isLast, cut) => {
    const scanner = new RowScanner(text, isLast, dialect, cut);
    while (cut.rest < text.length && scanner.cutRow());
  };
}

const unquoted = -1;
const undecided = -2;
const mostLinesCompared = 1000;

class RowScanner {
  /** Kept from row to row, so that a delimiter which is far off is looked for once. */
  #nextDelimiter: number;
  #lineEnd = 0;

  constructor(
    private readonly text: string,
    private readonly isLast: boolean,
    private readonly dialect: Dialect,
    private readonly cut: Cut,
  ) {
    this.#nextDelimiter = dialect.delimiter === "" ? text.length : -1;
  }

  /** Cuts the row at `cut.rest`, or gives false if it cannot be cut yet. */
  cutRow(): boolean {
    const { text, cut, dialect } = this;
    const { marks } = cut;
    const countAt = marks.push(0) - 1;
    let lines = 1;
    let isEmpty = true;
    this.#lineEnd = this.#find(dialect.newline, cut.rest);
    for (let start = cut.rest, end = -1; end < this.#lineEnd; start = end + 1) {
      if (this.#lineEnd === text.length && !this.isLast) return false;
      if (text[start] === " " && (dialect.isSpaced || (text[start + 1] === '"' && dialect.delimiter !== "\t"))) start++;
      const close = text[start] === '"' ? this.#closingQuote(start) : unquoted;
      if (close === undecided) return false;
      if (close === unquoted) {
        if (this.#nextDelimiter < start) this.#nextDelimiter = this.#find(dialect.delimiter, start);
        end = Math.min(this.#nextDelimiter, this.#lineEnd);
        let last = end;
        while (end === this.#lineEnd && last > start && text[last - 1] === "\r") last--;
        marks.push(start, last);
        isEmpty &&= last === start || (text.charCodeAt(start) <= 32 && text.slice(start, last).trim() === "");
      } else {
        if (close > this.#lineEnd) {
          lines += countLines(text.slice(start, close), dialect.newline);
          this.#lineEnd = this.#find(dialect.newline, close);
        }
        end = this.#afterQuote(close);
        marks.push(start + 1, ~close);
        // A lone "" is how a table of one column spells an empty text.
        isEmpty &&= close === start + 1 && (marks[countAt] > 0 || end < this.#lineEnd);
      }
      if (++marks[countAt] > limits.columns) {
        cut.fault = tooManyColumns;
        return false;
      }
    }
    if (isEmpty) {
      marks.length = countAt;
      cut.noticed.push(["Empty rows, left out", cut.line]);
    } else {
      cut.places.push(cut.line);
    }
    cut.rest = this.#lineEnd + 1;
    cut.line += lines;
    return true;
  }

  /** Where the cell that starts with a quote at `open` is closed, if that quote is quoting at all. */
  #closingQuote(open: number): number {
    const { text, dialect } = this;
    let close = this.#find('"', open + 1);
    while (text[close + 1] === '"') close = this.#find('"', close + 2);
    const end = this.#afterQuote(close);
    const endsCell = end === text.length || text[end] === dialect.delimiter || text[end] === dialect.newline;
    if (close < this.#lineEnd) return endsCell ? close : unquoted;
    // TSV is often written with no quoting at all, so there a quote need never be closed.
    const isLoose = dialect.delimiter === "\t" && dialect.width !== undefined;
    if (isLoose && this.#linesUpTo(this.#endOfNextLine()).every(({ length }) => length === dialect.width))
      return unquoted;
    if (end >= text.length && !this.isLast) return undecided;
    if (close < text.length && endsCell) {
      if (isLoose || dialect.width === undefined) return close;
      const lastLineEnd = this.#find(dialect.newline, close);
      if (lastLineEnd === text.length && !this.isLast) return undecided;
      const isStray = areRows(this.#linesUpTo(lastLineEnd), dialect);
      // A single column has nothing else to tell its rows by, so the user is told either way.
      const kind = isStray
        ? "Quotes that would swallow the rows below, kept as text"
        : "Lines in quotes, read as one post";
      if (isStray || dialect.delimiter === "") this.cut.noticed.push([kind, this.cut.line]);
      return isStray ? unquoted : close;
    }
    if (isLoose) return unquoted;
    this.cut.fault = unclosedQuote;
    return undecided;
  }

  #endOfNextLine(): number {
    let next = this.#lineEnd;
    while (this.text[next] === "\n" || this.text[next] === "\r") next++;
    return this.#find(this.dialect.newline, next);
  }

  /** The cells of the lines from this row's start to `end`, taking no quote for quoting. */
  #linesUpTo(end: number): string[][] {
    const { text, dialect } = this;
    const lines = text.slice(this.cut.rest, end).split(dialect.newline, mostLinesCompared);
    return lines
      .filter((line) => line.trim() !== "")
      .map((line) => line.split(dialect.delimiter || "\n", limits.columns));
  }

  #afterQuote(close: number): number {
    let end = close + 1;
    while (this.text[end] === " " || (this.text[end] === "\r" && this.dialect.newline !== "\r")) end++;
    return end;
  }

  #find(what: string, from: number): number {
    const at = this.text.indexOf(what, from);
    return at < 0 ? this.text.length : at;
  }
}

/**
 * Whether lines that a pair of quotes would make one row are rows of their own. A post's lines may have just as many
 * commas as a row, but in a post a space or "000" follows a comma, and what stands around it is not alike from line to line.
 */
function areRows(lines: readonly string[][], { delimiter, width, isSpaced }: Dialect): boolean {
  const isRow = (cells: readonly string[]): boolean =>
    cells.length === width &&
    !cells.slice(1).some((cell) => (cell[0] === " " && !isSpaced) || (width === 2 && /^\d00\b/.test(cell)));
  const rows = lines.filter(isRow);
  // The closing quote may be an inch mark.
  const isInch = /(^|\s)\d{1,3}([.,]\d)?"\s*$/.test(lines.at(-1)?.find((cell) => cell.includes('"')) ?? "");
  if (isInch && rows.length === lines.length && !lines.flat().join().includes('""')) return true;
  if (delimiter === "" || !isRow(lines[0]) || rows.length < 2 || 4 * rows.length < 3 * lines.length) return false;
  const kindOf = (cell: string): string =>
    /^\s*\S*\d\S*\s*$/.test(cell) ? "code" : isPolarity(cell.trim()) ? "polarity" : "";
  const others = [...rows[0].keys()].filter((column) => !/^ ?"/.test(rows[0][column]));
  const kinds = others.map((column) => [...new Set(rows.map((row) => kindOf(row[column])))]);
  const hasLikeColumn = kinds.some(([first, ...rest]) => first !== "" && rest.length === 0);
  return (
    hasLikeColumn || (rows.length > 2 && !isSpaced && (others.length > 1 || kindOf(rows[0][others[0]] ?? "") === ""))
  );
}

export const marksOfRow = (marks: Int32Array): number => 1 + 2 * marks[0];

/** Gives each next row of what `cellCutter` marked. */
export function rowReader({ text, marks }: { text: string; marks: ArrayLike<number> }): () => string[] {
  let next = 0;
  return () => {
    const cells = Array<string>(marks[next++]);
    for (let column = 0; column < cells.length; column++) {
      const start = marks[next++];
      const end = marks[next++];
      const cell = text.slice(start, end < 0 ? ~end : end);
      cells[column] = end < 0 && cell.includes('"') ? cell.replaceAll('""', '"') : cell;
    }
    return cells;
  };
}

/** A row of just `width` cells. Only empty ones may be dropped. */
export function fitRow<Cell>(cells: readonly Cell[], width: number): readonly Cell[] {
  if (cells.length === width) return cells;
  if (cells.length > width && cells.slice(width).every((cell) => cellText(cell).trim() === ""))
    return cells.slice(0, width);
  throw new BrokenRecord(
    `this row has ${cells.length} ${cells.length === 1 ? "cell" : "cells"}, but the table has ${width} columns.\n` +
      (cells.length > width
        ? "Put quotes around a cell that holds the separator."
        : "Complete the row, if it is cut off."),
  );
}

export function sampleRows(source: Start, dialect: Dialect): string[][] {
  const cut = cutSample(source, cellCutter(dialect));
  return cut.places.slice(0, 1000).map(rowReader(cut));
}
