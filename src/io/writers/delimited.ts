import { guardFormula } from "../csv/formulas.js";
import { cellText } from "../post.js";
import { headerOf, sourceFinder, tableValue } from "./input-columns.js";
import { addNumber } from "./number-bytes.js";
import { resultColumns } from "./result-fields.js";
import { type Count, type OutputPlan, recordBytes as out, type Writer } from "./writer.js";

export const csv = delimited("csv", ",");
export const tsv = delimited("tsv", "\t");

/** RFC 4180, with "\n" after each row. */
function delimited(name: string, delimiter: string): Writer<Uint8Array> {
  // Where the separator is a semicolon, a spreadsheet would start a new cell after one, and run it if it is a formula.
  const needsQuotes = new RegExp(`[${delimiter}";\t\r\n]`);
  const separator = delimiter.charCodeAt(0);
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
      return {
        add(post, result, count) {
          // Encoding costs by the call, so texts that stand side by side are joined first.
          let texts = "";
          for (const source of sourcesOf(post, count))
            texts += spelt(tableValue(post, source), plan, count) + delimiter;
          for (const { cell } of results) {
            const value = cell(result);
            if (typeof value !== "number") {
              texts += spelt(value, plan, count) + delimiter;
              continue;
            }
            if (texts !== "") out.add(texts);
            texts = "";
            addNumber(out, value);
            out.addByte(separator);
          }
          if (texts !== "") out.add(texts);
          // The line break takes the place of the last separator.
          out.length--;
          out.addByte(10);
        },
        take: () => out.take(),
      };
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
