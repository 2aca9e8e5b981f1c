import { SenttwiError } from "../../errors.js";
import { cellText } from "../post.js";
import { listedColumns, type TableSource } from "../sources/tables.js";
import { filledCells } from "./columns.js";
import type { Rows } from "./header.js";
import { isProse } from "./names.js";
import { holds, type TableSample } from "./sample.js";
import { isTime } from "./time.js";

/** Qualtrics has this in its last row of headings. */
const importId = /^\{["']ImportId/;

/** A survey's table without the one or two rows of headings below its header, and with what they say. */
export function readHeadings(table: TableSample, source: TableSource): TableSample {
  const { columns, rows } = table;
  const own = listedColumns(columns, `${source.id}|${source.time}`);
  const cellsOf = (row: Rows[number]): string[] => columns.map((_, column) => cellText(row[column]).trim());
  const isHeading = (row: Rows[number]): boolean =>
    row.some((cell) => importId.test(cellText(cell)) || cell === "Open-Ended Response") ||
    (own.length > 0 && own.every((column) => !/\d|^R_/.test(cellText(row[column]))));
  const headings = rows.slice(0, rows.slice(0, 2).findLastIndex(isHeading) + 1).map(cellsOf);
  if (headings.length === 0) return table;
  const [first] = headings;
  // SurveyMonkey names a question once, above its parts. Qualtrics has a code above each column's wording.
  let question = "";
  const names = columns.map((name, column) => (name ? (question = name) : `${question} - ${first[column]}`));
  const isWorded = source.name === "qualtrics" && !first.some((cell) => importId.test(cell));
  return {
    ...table,
    columns: names,
    rows: rows.slice(headings.length),
    wordings: names.map((name, column) => (isWorded && first[column]) || name),
    headings: names.map((_, column) => headings.map((cells) => cells[column]).join(" ")),
  };
}

/** The column of a survey's one open question. */
export function findAnswers(table: TableSample, { openQuestion }: TableSource): number | undefined {
  const { file, columns, wordings = columns, headings = [] } = table;
  const declared = [...columns.keys()].filter((column) => openQuestion?.test(headings[column]));
  // A box for a name, an address or a number is open too.
  const asksForWords = (column: number): boolean =>
    filledCells(table, column).length > 0 &&
    !/^.{0,25}\b(name|e-?mail|phone)\b.{0,25}$/i.test(wordings[column]) &&
    holds(table, column, (cell) => /\p{L}/u.test(cell) && !/^\S+@\S+$/.test(cell) && !isTime(cell));
  // A workbook does not say which questions are open, but few people give the same answer to one.
  const looksOpen = (column: number): boolean => {
    const cells = filledCells(table, column);
    const { size } = new Set(cells);
    const isWorded = holds(table, column, size > 20 ? (cell) => cell.includes(" ") : isProse);
    return asksForWords(column) && isWorded && 2 * size > cells.length;
  };
  const likely = [...columns.keys()].filter(looksOpen);
  const asked = likely.filter((column) => !/ - (Text|Other.*)$/.test(wordings[column]));
  const found = [declared.filter(asksForWords), asked, likely, declared].find((some) => some.length > 0) ?? [];
  if (found.length < 2) return found[0];
  const list = found.map((column) => `\n  ${column + 1}  ${JSON.stringify(wordings[column].slice(0, 200))}`);
  throw new SenttwiError(
    `${file}: ${found.length} open questions could hold the text:${list.join("")}\n` +
      `Choose one by its number or its wording, as in --text-column ${found[0] + 1}.`,
  );
}
