import { BrokenRecord } from "../collector.js";
import { cellText, type Post } from "../post.js";
import { headerOf, sourceFinder } from "./input-columns.js";
import { resultColumns } from "./result-fields.js";
import { type Cell, SheetXml } from "./sheet-xml.js";
import { workbook } from "./workbook.js";
import { rowRecords, type Writer } from "./writer.js";

/** One sheet, written as it comes. */
export const xlsx: Writer<Cell[][]> = {
  name: "xlsx",
  extensions: ["xlsx"],
  hasColumns: true,
  isBinary: true,
  records(plan) {
    const sourcesOf = sourceFinder(plan);
    const results = resultColumns(plan);
    return rowRecords((post, result, count) => {
      const row = sourcesOf(post, count).map((source) => inputCell(post, source));
      for (const { kind, cell } of results) {
        const value = cell(result);
        row.push(kind === "score" && value !== undefined ? Math.round(1000 * Number(value)) / 1000 : value);
      }
      if (row.every((cell) => typeof cell !== "string" || cell.length <= SheetXml.mostCharacters)) return row;
      throw new BrokenRecord(
        `a cell is longer than the ${SheetXml.mostCharacters} characters that xlsx holds.\nWrite CSV or Parquet instead.`,
      );
    });
  },
  file(pieces, plan) {
    const results = resultColumns(plan);
    const columns = headerOf(plan).map((name, column) => ({
      name,
      width: column === plan.text ? 80 : undefined,
      format: results[column - plan.columns.length]?.kind === "score" ? "0.000" : undefined,
    }));
    async function* rows(): AsyncIterable<Cell[]> {
      for await (const piece of pieces) yield* piece;
    }
    return workbook([{ name: "Posts", columns, rows: rows() }]);
  },
};

function inputCell({ values, layout }: Post, column: number): Cell {
  const text = cellText(values[column]);
  if (column === layout.id || column === layout.text) return text;
  return /^-?[\d.]{1,11}$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}
