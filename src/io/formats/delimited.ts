import { cellCutter, type Dialect, fitRow, rowReader, sampleRows } from "../cells.js";
import { isProse, plainName, resultColumn } from "../columns.js";
import { cutSource, type MarkedText } from "../cut.js";
import type { Format, ReadOptions } from "../format.js";
import { unguardFormula } from "../formulas.js";
import type { Source } from "../source.js";
import { describeRows, namedHeader, type Table } from "../table.js";

/** A table with a header, whose cells are set apart by commas, semicolons, tabs or bars. */
export const csv = delimited("csv", [",", ";", "\t", "|"]);
export const tsv = delimited("tsv", ["\t", ",", ";", "|"]);

function delimited(name: string, delimiters: readonly string[]): Format<MarkedText & Table> {
  return {
    name,
    recognises(source, options) {
      if (["csv", "tsv"].includes(source.extension)) return source.extension === name;
      return name === "csv" && isTable(guessDialect(source, delimiters, options), options);
    },
    async *split(source, options) {
      const { dialect } = guessDialect(source, delimiters, options);
      let table: Table | undefined;
      for await (let part of cutSource(source, cellCutter(dialect))) {
        if (table === undefined) {
          const sampled = sampleRows(source, dialect);
          const rows = sampled.length > 0 ? sampled : [rowReader(part)()];
          const { skipped, ...described } = describeRows(source, rows, "line", options);
          table = described;
          const marks = rows.slice(0, skipped).reduce((sum, row) => sum + 1 + 2 * row.length, 0);
          part = { ...part, places: part.places.subarray(skipped), marks: part.marks.subarray(marks) };
        }
        yield { ...part, ...table };
      }
    },
    read(part, batch) {
      const { layout, dateOrder } = part;
      const nextRow = rowReader(part);
      const isGuarded = resultColumn(layout.columns) >= 0;
      return () => {
        const cells = fitRow(nextRow(), layout.columns.length);
        batch.add(layout, isGuarded ? cells.map(unguardFormula) : cells, dateOrder);
      };
    },
  };
}

interface Guess {
  readonly dialect: Dialect;
  /** The rows from the header on. */
  readonly rows: readonly string[][];
  readonly isNamed: boolean;
  /** The share of the rows that are as wide as the header; 0 for one column. */
  readonly evenness: number;
}

function guessDialect(source: Source, delimiters: readonly string[], options: ReadOptions): Guess {
  const guesses = delimiters.map((delimiter): Guess => {
    const strict = { delimiter, newline: source.newline };
    const top = sampleRows(source, delimiter === "\t" ? { ...strict, looseWidth: 0 } : strict);
    const named = namedHeader(top, options);
    const header =
      named >= 0
        ? named
        : Math.max(
            top.slice(0, 20).findIndex((row) => row.length > 1),
            0,
          );
    const [names = []] = top.slice(header);
    const rows = top.slice(header);
    const isLoose = delimiter === "\t" && resultColumn(names) < 0;
    return {
      dialect: isLoose ? { ...strict, looseWidth: names.length } : strict,
      rows,
      isNamed: named >= 0,
      evenness: names.length > 1 ? rows.filter((row) => row.length === names.length).length / top.length : 0,
    };
  });
  const merit = ({ isNamed, evenness }: Guess): number => (isNamed && evenness > 0 ? 2 : 0) + evenness;
  const [best] = guesses.toSorted((a, b) => merit(b) - merit(a));
  const [first] = guesses;
  const isOneColumn = merit(best) <= 1 && guesses.every((guess) => guess.isNamed) && first.rows[0].length === 1;
  // In a table of one column, people leave commas unquoted.
  return isOneColumn ? { ...first, dialect: { delimiter: "\0", newline: source.newline } } : best;
}

/** Whether text with no telling extension is a table, rather than one post a line. */
function isTable({ rows, isNamed, evenness }: Guess, options: ReadOptions): boolean {
  const { textColumn, labelColumn, idColumn, timeColumn, header } = options;
  if (header === false || (textColumn ?? labelColumn ?? idColumn ?? timeColumn) !== undefined) return true;
  const [names = [""]] = rows;
  if (names.length === 1) return plainName(names[0]) === "text";
  if (isNamed && !names.some(isProse) && (evenness > 0.5 || rows.length === 1)) return true;
  return (
    (isNamed || (rows.length > 1 && evenness === 1)) && names.every((name) => /^(\p{L}[\p{L}\d_.-]*)?$/u.test(name))
  );
}
