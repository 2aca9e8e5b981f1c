import { limits } from "../../limits.js";
import { type Cut, type Cutter, countLines, cutSample } from "../bytes/cut.js";
import type { Source } from "../bytes/source.js";
import { BrokenRecord } from "../collector.js";

export interface Dialect {
  /** Empty for a table of one column. */
  readonly delimiter: string;
  /** Whether a space follows each delimiter. */
  readonly isSpaced?: boolean;
  readonly newline: string;
  /** Set for TSV of this many columns, which is often written with no quoting, so that a post may start with a quote. */
  readonly looseWidth?: number;
}

export const tooManyColumns = `there are more than ${limits.columns} columns, which is the limit.\nKeep only those that you need.`;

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
    if (isEmpty) marks.length = countAt;
    (isEmpty ? cut.emptyRows : cut.places).push(cut.line);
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
    if (dialect.looseWidth !== undefined && this.#startsTwoRows()) return unquoted;
    if (end >= text.length && !this.isLast) return undecided;
    if (close < text.length && endsCell) return close;
    if (dialect.looseWidth !== undefined) return unquoted;
    this.cut.fault = unclosedQuote;
    return undecided;
  }

  /** Whether this row's first line and the next line each have all of a row's cells, taking no quote for quoting. */
  #startsTwoRows(): boolean {
    const { text, dialect } = this;
    let next = this.#lineEnd;
    while (text[next] === "\n" || text[next] === "\r") next++;
    const lines = [text.slice(this.cut.rest, this.#lineEnd), text.slice(next, this.#find(dialect.newline, next))];
    return lines.every((line) => line.split(dialect.delimiter, limits.columns).length === dialect.looseWidth);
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

export const marksOfRow = (marks: Int32Array): number => 1 + 2 * marks[0];

/** Gives each next row of what `cellCutter` marked. */
export function rowReader({ text, marks }: { text: string; marks: ArrayLike<number> }): () => string[] {
  let next = 0;
  return () => {
    const cells: string[] = [];
    for (let count = marks[next++]; count > 0; count--) {
      const start = marks[next++];
      const end = marks[next++];
      cells.push(end < 0 ? text.slice(start, ~end).replaceAll('""', '"') : text.slice(start, end));
    }
    return cells;
  };
}

/** A row of just `width` cells. Only empty ones may be dropped. */
export function fitRow(cells: string[], width: number): string[] {
  if (cells.length === width) return cells;
  if (cells.length > width && cells.slice(width).every((cell) => cell.trim() === "")) return cells.slice(0, width);
  throw new BrokenRecord(
    `this row has ${cells.length} ${cells.length === 1 ? "cell" : "cells"}, but the table has ${width} columns.\n` +
      (cells.length > width
        ? "Put quotes around a cell that holds the separator."
        : "Complete the row, if it is cut off."),
  );
}

export function sampleRows(source: Source, dialect: Dialect): string[][] {
  const cut = cutSample(source, cellCutter(dialect));
  return cut.places.slice(0, 1000).map(rowReader(cut));
}
