import { guardFormula } from "../csv/formulas.js";
import { cellText } from "../post.js";
import { headerOf, rowMaker } from "./result-table.js";
import type { OutputPlan, Writer } from "./writer.js";

export const csv = delimited("csv", ",");
export const tsv = delimited("tsv", "\t");

/** RFC 4180, with "\n" after each row. */
function delimited(name: string, delimiter: string): Writer {
  // Where the separator is a semicolon, a spreadsheet would start a new cell after one, and run it if it is a formula.
  const needsQuotes = new RegExp(`[${delimiter}";\t\r\n]`);
  const line = (cells: readonly unknown[], { guardsFormulas }: OutputPlan): string => {
    let text = "";
    for (let column = 0; column < cells.length; column++) {
      const value = cells[column];
      if (column > 0) text += delimiter;
      if (Number.isFinite(value)) {
        text += JSON.stringify(value);
      } else {
        const cell = guardsFormulas ? guardFormula(cellText(value)) : cellText(value);
        text += needsQuotes.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
      }
    }
    return `${text}\n`;
  };
  return {
    name,
    extensions: [name],
    hasColumns: true,
    records(plan) {
      const rowOf = rowMaker(plan);
      return (post, result, count) => line(rowOf(post, result, count), plan);
    },
    async *file(records, plan) {
      yield line(headerOf(plan), plan);
      yield* records;
    },
  };
}
