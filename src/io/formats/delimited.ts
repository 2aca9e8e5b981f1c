import { cutSource, type MarkedText, recordDropper, type TablePart } from "../bytes/cut.js";
import { isOurTable } from "../columns/columns.js";
import { describeRows, isSettledTable } from "../columns/table.js";
import { cellCutter, fitRow, marksOfRow, rowReader, sampleRows } from "../csv/cells.js";
import { guessDialect, isTable } from "../csv/dialect.js";
import { unguardFormula } from "../csv/formulas.js";
import type { Format } from "../format.js";

/** A table with a header, whose cells are set apart by commas, semicolons, tabs or bars. */
export const csv = delimited("csv", [",", ";", "\t", "|"]);
export const tsv = delimited("tsv", ["\t", ",", ";", "|"]);

function delimited(name: string, delimiters: readonly string[]): Format<TablePart> {
  return {
    name,
    recognises(source, options) {
      if (["csv", "tsv"].includes(source.extension)) return source.extension === name;
      return name === "csv" && isTable(guessDialect(source, delimiters, options), source, options);
    },
    isSettled(start, options) {
      const { dialect, isNamed, rows } = guessDialect(start, delimiters, options);
      if (!(isNamed || options.header === false) || rows.length === 0) return false;
      const all = sampleRows(start, dialect);
      const { skipped, layout } = describeRows({ file: start.file, notices: new Map() }, all, "line", options);
      return isSettledTable(layout, all.slice(skipped), options);
    },
    async *parts(source, options) {
      const { dialect } = guessDialect(source, delimiters, options);
      let toBody: ((part: MarkedText) => TablePart) | undefined;
      for await (const part of cutSource(source, cellCutter(dialect))) {
        if (toBody === undefined) {
          const sampled = sampleRows(source, dialect);
          const rows = sampled.length > 0 ? sampled : [rowReader(part)()];
          const { skipped, layout } = describeRows(source, rows, "line", options, part.places);
          const marked = { ...layout, hasByteOrderMark: source.hasByteOrderMark };
          const dropHeader = recordDropper(skipped, marksOfRow);
          toBody = (whole) => ({ ...dropHeader(whole), layout: marked });
        }
        yield toBody(part);
      }
    },
    read(part, collector) {
      const { layout } = part;
      const nextRow = rowReader(part);
      const isGuarded = isOurTable(layout.columns);
      return () => {
        const cells = fitRow(nextRow(), layout.columns.length);
        collector.add(layout, isGuarded ? cells.map(unguardFormula) : cells);
      };
    },
  };
}
