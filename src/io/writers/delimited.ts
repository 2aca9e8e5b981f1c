import { guardFormula } from "../csv/formulas.js";
import { cellText } from "../post.js";
import { headerOf, sourceFinder } from "./input-columns.js";
import { resultColumns } from "./result-fields.js";
import { type Count, type OutputPlan, textRecords, type Writer } from "./writer.js";

export const csv = delimited("csv", ",");
export const tsv = delimited("tsv", "\t");

/** RFC 4180, with "\n" after each row. */
function delimited(name: string, delimiter: string): Writer<Uint8Array> {
  // Where the separator is a semicolon, a spreadsheet would start a new cell after one, and run it if it is a formula.
  const needsQuotes = new RegExp(`[${delimiter}";\t\r\n]`);
  const spelt = (value: unknown, { guardsFormulas }: OutputPlan, count?: Count): string => {
    if (Number.isFinite(value)) return JSON.stringify(value);
    const text = cellText(value);
    const cell = guardsFormulas ? guardFormula(text) : text;
    if (cell !== text) count?.("Cells that a spreadsheet would run, guarded with an apostrophe");
    return needsQuotes.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  };
  return {
    name,
    extensions: [name],
    hasColumns: true,
    records(plan) {
      const sourcesOf = sourceFinder(plan);
      const results = resultColumns(plan);
      return textRecords((post, result, count) => {
        const input = sourcesOf(post, count).map((source) => post.values[source]);
        return `${[...input, ...results.map(({ cell }) => cell(result))].map((value) => spelt(value, plan, count)).join(delimiter)}\n`;
      });
    },
    async *file(pieces, plan) {
      // Excel takes a file without the mark for one in its country's old encoding.
      yield `${plan.hasByteOrderMark ? "\ufeff" : ""}${headerOf(plan)
        .map((column) => spelt(column, plan))
        .join(delimiter)}\n`;
      yield* pieces;
    },
  };
}
