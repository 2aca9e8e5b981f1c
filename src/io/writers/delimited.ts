import { guardFormula } from "../csv/formulas.js";
import type { Count } from "../notices.js";
import { cellText } from "../post.js";
import { headerOf, sourceFinder, tableValue } from "./input-columns.js";
import { resultColumns } from "./result-fields.js";
import { type OutputPlan, textRecords, type Writer } from "./writer.js";

export const csv = delimited("csv", ",");
export const tsv = delimited("tsv", "\t");

/** RFC 4180, with "\n" after each row. */
function delimited(name: string, delimiter: string): Writer<Uint8Array> {
  // Where the separator is a semicolon, a spreadsheet would start a new cell after one, and run it if it is a formula.
  const needsQuotes = new RegExp(`[${delimiter}";\t\r\n]`);
  const spelt = (value: unknown, { guardsFormulas }: OutputPlan, count?: Count): string => {
    const text = cellText(value);
    const cell = guardsFormulas ? guardFormula(text) : text;
    if (cell.length > text.length) count?.("Cells that a spreadsheet would run, guarded with an apostrophe");
    if (!needsQuotes.test(cell)) return cell;
    return `"${cell.includes('"') ? cell.replaceAll('"', '""') : cell}"`;
  };
  return {
    name,
    extensions: [name],
    hasColumns: true,
    records(plan) {
      const sourcesOf = sourceFinder(plan);
      const results = resultColumns(plan);
      return textRecords((post, result, count) => {
        let row = "";
        for (const source of sourcesOf(post, count)) row += spelt(tableValue(post, source), plan, count) + delimiter;
        for (let column = 0; column < results.length; column++) {
          const value = results[column].cell(result);
          row += typeof value === "number" ? JSON.stringify(value) : spelt(value, plan, count);
          row += column + 1 < results.length ? delimiter : "\n";
        }
        return row;
      });
    },
    async *file(pieces, plan) {
      // Excel takes a file without the mark for one in its country's old encoding.
      const mark = plan.hasByteOrderMark ? "\ufeff" : "";
      yield `${mark}${headerOf(plan)
        .map((column) => spelt(column, plan))
        .join(delimiter)}\n`;
      yield* pieces;
    },
  };
}
