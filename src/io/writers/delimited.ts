import { guardFormula } from "../csv/formulas.js";
import type { Count } from "../notices.js";
import { cellText } from "../post.js";
import { headerOf, sourceFinder, tableValue } from "./input-columns.js";
import { resultColumns } from "./result-fields.js";
import { asciiTable, TextBytes } from "./text-bytes.js";
import { type OutputPlan, textRecords, type Writer } from "./writer.js";

export const csv = delimited("csv", ",");
export const tsv = delimited("tsv", "\t");

/** RFC 4180, with "\n" after each row. */
function delimited(name: string, delimiter: string): Writer<Uint8Array> {
  // Where the separator is a semicolon, a spreadsheet would start a new cell after one, and run it if it is a formula.
  const needsQuotes = new RegExp(`[${delimiter}";\t\r\n]`);
  const special = asciiTable(needsQuotes);
  function write(out: TextBytes, value: unknown, { guardsFormulas }: OutputPlan, count?: Count): void {
    const text = cellText(value);
    const cell = guardsFormulas ? guardFormula(text) : text;
    if (cell.length > text.length) count?.("Cells that a spreadsheet would run, guarded with an apostrophe");
    if (out.plain(cell, special)) return;
    if (!needsQuotes.test(cell)) return out.text(cell);
    out.text('"');
    out.text(cell.includes('"') ? cell.replaceAll('"', '""') : cell);
    out.text('"');
  }
  return {
    name,
    extensions: [name],
    hasColumns: true,
    records(plan) {
      const sourcesOf = sourceFinder(plan);
      const results = resultColumns(plan);
      return textRecords((out, post, result, count) => {
        for (const source of sourcesOf(post, count)) {
          write(out, tableValue(post, source), plan, count);
          out.text(delimiter);
        }
        for (let column = 0; column < results.length; column++) {
          const value = results[column].cell(result);
          if (typeof value === "number") out.number(value);
          else write(out, value, plan, count);
          out.text(column + 1 < results.length ? delimiter : "\n");
        }
      });
    },
    async *file(pieces, plan) {
      const [out, header] = [new TextBytes(), headerOf(plan)];
      // Excel takes a file without the mark for one in its country's old encoding.
      if (plan.hasByteOrderMark) out.text("\ufeff");
      for (const [column, name] of header.entries()) {
        write(out, name, plan);
        out.text(column + 1 < header.length ? delimiter : "\n");
      }
      yield out.take();
      yield* pieces;
    },
  };
}
