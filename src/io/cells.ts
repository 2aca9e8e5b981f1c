import { limits } from "../limits.js";
import { BrokenRecord } from "./batch.js";
import { type Cutter, countLines, cutSample } from "./cut.js";
import type { Source } from "./source.js";

export interface Dialect {
  readonly delimiter: string;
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
  const { delimiter, newline, looseWidth } = dialect;
  return (text, isLast, cut) => {
    const { marks } = cut;
    const find = (what: string, from: number): number => {
      const at = text.indexOf(what, from);
      return at < 0 ? text.length : at;
    };
    let nextDelimiter = -1;
    /** Cuts the row at `cut.rest`, or gives false if it cannot be cut yet. */
    const cutRow = (): boolean => {
      const first = marks.push(0);
      let lineEnd = find(newline, cut.rest);
      let lines = 1;
      let isEmpty = true;
      for (let start = cut.rest, end = -1; end < lineEnd; start = end + 1) {
        if (lineEnd === text.length && !isLast) return false;
        let close = -1;
        const open = text[start] === " " && delimiter !== "\t" ? start + 1 : start;
        if (text[open] === '"') {
          close = find('"', open + 1);
          while (text[close + 1] === '"') close = find('"', close + 2);
          end = close + 1;
          while (text[end] === " " || (text[end] === "\r" && newline !== "\r")) end++;
          const isClosed =
            close < text.length && (end === text.length || text[end] === delimiter || text[end] === newline);
          if (close >= lineEnd) {
            if (looseWidth !== undefined && startsTwoRows(text, cut.rest, dialect)) close = -1;
            else if (end >= text.length && !isLast) return false;
            else if (!isClosed && looseWidth === undefined) cut.fault = unclosedQuote;
          }
          if (!isClosed) close = -1;
        }
        if (close >= 0) {
          if (close > lineEnd) {
            lines += countLines(text, lineEnd, close, newline);
            lineEnd = find(newline, close);
          }
          marks.push(open + 1, ~close);
          // A lone "" is how a table of one column spells an empty text.
          isEmpty &&= close === open + 1 && (start > cut.rest || end < lineEnd);
        } else {
          if (nextDelimiter < start) nextDelimiter = find(delimiter, start);
          end = Math.min(nextDelimiter, lineEnd);
          let last = end;
          while (end === lineEnd && last > start && text[last - 1] === "\r") last--;
          marks.push(start, last);
          isEmpty &&= last === start || (text.charCodeAt(start) <= 32 && text.slice(start, last).trim() === "");
        }
        if (++marks[first - 1] > limits.columns) cut.fault = tooManyColumns;
        if (cut.fault) return false;
      }
      if (isEmpty) marks.length = first - 1;
      else cut.places.push(cut.line);
      cut.rest = lineEnd + 1;
      cut.line += lines;
      return true;
    };
    while (cut.rest < text.length && cutRow());
  };
}

/** Whether the line at `start` and the next one each have all of a row's cells, taking no quote for quoting. */
function startsTwoRows(text: string, start: number, { delimiter, newline, looseWidth }: Dialect): boolean {
  const lines = text.slice(start).split(newline, 2);
  return lines.length === 2 && lines.every((line) => line.split(delimiter, limits.columns).length === looseWidth);
}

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
