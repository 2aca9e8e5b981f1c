import { cellCutter, fitRow, rowReader, sampleRows } from "../cells.js";
import { resultColumn } from "../columns.js";
import { cutSource, type MarkedText } from "../cut.js";
import { guessDialect, isTable } from "../dialect.js";
import type { Format } from "../format.js";
import { unguardFormula } from "../formulas.js";
import { describeRows, type Table } from "../table.js";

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
      let table: ReturnType<typeof describeRows> | undefined;
      let toSkip = 0;
      for await (const part of cutSource(source, cellCutter(dialect))) {
        if (table === undefined) {
          const sampled = sampleRows(source, dialect);
          table = describeRows(source, sampled.length > 0 ? sampled : [rowReader(part)()], "line", options);
          toSkip = table.skipped;
        }
        let { places, marks } = part;
        for (; toSkip > 0 && places.length > 0; toSkip--) {
          [places, marks] = [places.subarray(1), marks.subarray(1 + 2 * marks[0])];
        }
        yield { ...part, ...table, places, marks };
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
