import type { Start } from "../bytes/source.js";
import { isOurTable, plainName } from "../columns/columns.js";
import { firstTableRow, holdsFor, isNumber, isPolarity, namedHeader, startsWithPost } from "../columns/header.js";
import { isProse, isSureTextName, isUsualName } from "../columns/names.js";
import { isTime } from "../columns/time.js";
import type { ReadOptions } from "../format.js";
import { type Dialect, sampleRows } from "./cells.js";

export interface Guess {
  readonly dialect: Dialect;
  /** The rows from the header on. */
  readonly rows: readonly string[][];
  readonly hasTitle: boolean;
  /** Whether the header names the text's column. */
  readonly isNamed: boolean;
  /** The share of the rows that are as wide as the header; 0 for one column. */
  readonly evenness: number;
}

/** The delimiter that gives a known header and the most even rows. The first one wins a tie. */
export function guessDialect(source: Start, delimiters: readonly string[], options: ReadOptions): Guess {
  const guesses = delimiters.map((delimiter) => tryDelimiter(source, delimiter, options));
  const merit = ({ isNamed, evenness }: Guess): number => (isNamed && evenness > 0 ? 2 : 0) + evenness;
  const [best] = guesses.toSorted((a, b) => merit(b) - merit(a));
  const isOneColumn = guesses.every(({ isNamed, rows }) =>
    isNamed ? rows[0].length === 1 : holdsFor(rows, (row) => row.length === 1),
  );
  // In a table of one column, people leave commas unquoted.
  return isOneColumn ? { ...best, dialect: { delimiter: "", newline: source.newline, width: 1 } } : best;
}

function tryDelimiter(source: Start, delimiter: string, options: ReadOptions): Guess {
  const strict = { delimiter, newline: source.newline };
  const top = sampleRows(source, delimiter === "\t" ? { ...strict, width: 0 } : strict);
  const rows = top.slice(firstTableRow(top, options));
  const [names = []] = rows;
  return {
    dialect: {
      ...strict,
      // What we wrote ourselves is quoted as it should be.
      width: isOurTable(names) ? undefined : names.length,
      isSpaced: names.length > 1 && names.slice(1).every((name) => name.startsWith(" ")),
    },
    rows,
    hasTitle: rows.length < top.length,
    isNamed: namedHeader(top, options) >= 0,
    evenness: names.length > 1 ? rows.filter((row) => row.length === names.length).length / top.length : 0,
  };
}

/** Whether text with no telling extension is a table, rather than one post a line. */
export function isTable(guess: Guess, { extension }: Start, options: ReadOptions): boolean {
  const { dialect, rows, hasTitle, isNamed, evenness } = guess;
  const { textColumn, labelColumn, idColumn, timeColumn, header } = options;
  if (header === false || (textColumn ?? labelColumn ?? idColumn ?? timeColumn) !== undefined) return true;
  const [names = [""]] = rows;
  if (names.length === 1) return !hasTitle && plainName(names[0]) === "text";
  const areWords = names.every((name) => /^(\p{L}[\p{L}\d_.-]*)?$/u.test(name));
  // Posts may have a comma each. A table has a column of numbers, times or labels too, or names such as "id".
  const isTyped = (column: number): boolean =>
    rows.length > 1 &&
    [isNumber, isPolarity, isTime].some((test) => rows.slice(1, 20).every((row) => test(row[column]?.trim() ?? "")));
  const isName = (name: string): boolean =>
    extension !== "txt" || (!dialect.isSpaced && (isSureTextName(name) || isUsualName(name)));
  const hasNames = names.some((name) => /^[\w.]+$/.test(name) && isName(name));
  const isPlainly = names.some(isSureTextName) && names.some(isUsualName);
  if (dialect.delimiter !== "\t" && !(hasNames || isPlainly || [...names.keys()].some(isTyped))) return false;
  if (isNamed && !hasTitle && (areWords || !dialect.isSpaced)) return true;
  if (isNamed) return !names.some(isProse) && rows.length > 1 && rows.every((row) => row.length === names.length);
  return rows.length > 1 && evenness === 1 && !dialect.isSpaced && (areWords || startsWithPost(rows));
}
