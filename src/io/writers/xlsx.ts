import { isDate, parseTime } from "../columns/time.js";
import { cellText, type Layout, type Post } from "../post.js";
import { dateCell } from "../xlsx/cell-values.js";
import { isTooLong, mostCharacters } from "../xlsx/long-cells.js";
import { fullCell } from "../xlsx/sheet-cell.js";
import { headerOf, sourceFinder, tableValue } from "./input-columns.js";
import { resultColumns } from "./result-fields.js";
import type { Cell } from "./sheet-xml.js";
import { workbook } from "./workbook.js";
import { rowRecords, type Writer } from "./writer.js";

const tooLong = `Rows with a cell of over ${mostCharacters} characters, which goes on at the end of the row`;

/** One table, written as it comes. */
export const xlsx: Writer<Cell[][]> = {
  name: "xlsx",
  extensions: ["xlsx"],
  hasColumns: true,
  isBinary: true,
  records(plan) {
    const sourcesOf = sourceFinder(plan);
    const results = resultColumns(plan);
    return rowRecords((post, result, count) => {
      const row = sourcesOf(post, count).map((source) => (source < 0 ? null : inputCell(post, source)));
      for (const { kind, cell } of results) {
        const value = cell(result);
        row.push(kind === "score" && value !== undefined ? Math.round(1000 * Number(value)) / 1000 : value);
      }
      if (row.some(isTooLong)) count(tooLong);
      return row;
    });
  },
  file(pieces, plan) {
    const results = resultColumns(plan);
    const columns = headerOf(plan).map((name, column) => ({
      name,
      width: column === plan.text ? 80 : undefined,
      format: results[column - plan.columns.length]?.kind === "score" ? "0.000" : undefined,
    }));
    return workbook([{ name: "Posts", columns, rows: pieces }]);
  },
};

/** Excel keeps this many digits of a number. */
const mostDigits = 15;

function inputCell(post: Post, column: number): Cell {
  const { stored, layout } = post;
  const own = stored?.xlsx?.[column];
  const value = tableValue(post, column);
  const isLong = typeof value === "number" && Number.isSafeInteger(value) && Math.abs(value) >= 10 ** mostDigits;
  if (own !== undefined) return isLong ? { ...fullCell(own), value: String(value) } : own;
  if (typeof value === "number") return isLong ? String(value) : numberCell(value);
  if (typeof value === "boolean") return value;
  const text = cellText(value);
  if (column === layout.id || column === layout.text) return text;
  const kind = layout.types?.[column].kind;
  if (!/^-?\d+(\.\d+)?$/.test(text))
    return dateCell(text) ?? (column === layout.time ? dateCell(inIsoOrder(text, layout)) : undefined) ?? text;
  if (text.replace(/^[-0.]+|\./g, "").length > mostDigits) return text;
  // In a column of fractions, pandas writes a whole number as 1.0.
  const isWholeFraction = kind === undefined && column !== layout.label && /^-?(0|[1-9]\d*)\.0$/.test(text);
  if (kind === "decimal" || isWholeFraction)
    return { value: Number(text), format: `0${text.slice(text.indexOf(".")).replace(/\d/g, "0")}` };
  // In a file without types, a text is a number if that changes nothing of how it is spelt.
  return kind === undefined && String(Number(text)) === text ? numberCell(Number(text)) : text;
}

/** A post's time in any spelling, as ISO 8601 that has a zone if it had one; empty if it leaves doubt or is too fine. */
function inIsoOrder(text: string, { dateOrder }: Layout): string {
  if (/:\d\d[.,]\d{4}/.test(text) || (dateOrder === undefined && /^\d\d?[/-]\d/.test(text))) return "";
  const time = parseTime(text, { dateOrder }) ?? "";
  if (isDate(text) && !text.includes(":")) return time.slice(0, 10);
  return time === parseTime(text, { dateOrder, inputZone: "+01:00" }) ? time : time.slice(0, -1);
}

/** Without a format, Excel shows a whole number of 12 digits as 1.2E+11. */
const numberCell = (value: number): Cell =>
  Number.isSafeInteger(value) && Math.abs(value) >= 1e11 ? { value, format: "0" } : value;
