import { quote, quoteAll, SenttwiError } from "../../errors.js";
import type { ReadOptions } from "../format.js";
import type { FurtherRoles, Roles } from "../post.js";
import { listedColumns } from "../sources/tables.js";
import { columnNamed, plainName, resultColumn } from "./columns.js";
import { isProse, isTextName, isUsualName, names } from "./names.js";
import { holds, type Matcher, type TableSample } from "./sample.js";
import { findAnswers } from "./survey.js";
import { isTime } from "./time.js";
import { findTime, findTimeParts } from "./time-column.js";
import { findAbove } from "./titles.js";

/** Finds each role's column: the one that the options name, or else the one that the table leaves no doubt of. */
export function findRoles(table: TableSample, options: ReadOptions): Roles & FurtherRoles {
  const { columns, known = {}, source } = table;
  const chosen = (role: keyof Roles): number | undefined => {
    const name = options[`${role}Column`];
    return name === undefined ? known[role] : chosenColumn(table, role, name);
  };
  const listed = (role: "text" | "id" | "time"): number[] => listedColumns(columns, source?.[role]);
  const answers = (): number | undefined => (source && table.headings ? findAnswers(table, source) : undefined);
  const text = chosen("text") ?? listed("text").at(0) ?? answers() ?? findText(table);
  const isAlone = chosen("text") !== undefined || table.headings !== undefined;
  // Beside the text "snippet.text", the column "snippet.id" is an id, and one that comes before "id".
  const path = /^.*\.(?=\w+$)/.exec(columns[text])?.[0] ?? "";
  const isBeside = (column: number): number => Number(columns[column].startsWith(path));
  // A column that was asked for as something else, such as "target", is not the label.
  const taken = [text, options.targetColumn === undefined ? -1 : columnNamed(columns, options.targetColumn)];
  const others = [...columns.keys()]
    .filter((column) => !taken.includes(column))
    .toSorted((a, b) => isBeside(b) - isBeside(a));
  const ownName = (column: number): string => plainName(columns[column].slice(isBeside(column) * path.length));
  const matching: Matcher = (pattern) => others.filter((column) => pattern.test(ownName(column)));
  const given = chosen("time") ?? listed("time").at(0);
  const named = new Map(others.map((column) => [column, ownName(column)]));
  const { time, timeDoubt } = given === undefined ? findTime(table, named, ownName(text), options) : { time: given };
  return {
    text,
    id: chosen("id") ?? listed("id").at(0) ?? findId(ownName(text), matching),
    time,
    timeDoubt,
    label: chosen("label") ?? findLabel(table, names.label.map(matching), options),
    above: isAlone ? [] : findAbove(table, text, matching),
    standIns: isAlone ? [] : listed("text").slice(1),
    ...(time >= 0 && time !== known.time && findTimeParts(table, time, matching)),
    visibility: matching(names.visibility)[0],
  };
}

function chosenColumn({ file, columns, wordings = [] }: TableSample, role: keyof Roles, name: string): number {
  const column = columnNamed(columns, name);
  if (column < 0 && columnNamed(wordings, name) >= 0) return columnNamed(wordings, name);
  if (column >= 0 && columns.lastIndexOf(columns[column]) === column) return column;
  if (column < 0 && /^[1-9]\d*$/.test(name) && Number(name) <= columns.length) return Number(name) - 1;
  throw new SenttwiError(
    `${file}: there is ${column < 0 ? "no" : "more than one"} column ${quote(name)}. The columns are ${quoteAll(columns)}.\n` +
      `Give --${role}-column one of these names, or a column's number.`,
  );
}

function findText(table: TableSample): number {
  const { file, columns, rows } = table;
  const result = resultColumn(columns);
  const texts = (column: number): string[] => rows.map((row) => row[column]).filter((cell) => typeof cell === "string");
  const all = [...columns.keys()];
  const matching: Matcher = (pattern) => all.filter((column) => pattern.test(plainName(columns[column])));
  const hasWords = (column: number): boolean => texts(column).some((cell) => /^(?!\{").*[^\d\s.,-]/.test(cell.trim()));
  const nested = names.text.map((pattern) =>
    all.filter((column) => pattern.test(plainName(/\.(\w+)$/.exec(columns[column])?.[1] ?? "")) && hasWords(column)),
  );
  const [fullText, text, likely, selftext] = names.text.map(matching);
  const [qualified, possible, titles] = [names.qualifiedText, names.possibleText, names.title].map(matching);
  const bodies = possible.filter((column) => plainName(columns[column]) !== "status");
  const lengthOf = (column: number): number => texts(column).join("").length;
  const holdsBodies = (column: number): boolean =>
    (result < 0 || column < result) &&
    2 * texts(column).filter((cell) => isProse(cell) && !isTime(cell)).length > rows.length &&
    (bodies.includes(column) || titles.every((title) => lengthOf(column) > lengthOf(title)));
  const tiers = [
    () => fullText.filter(hasWords),
    () => text,
    () => likely.filter(hasWords),
    () => selftext,
    () => nested.find((tier) => tier.length > 0) ?? [],
    () => qualified.filter(hasWords),
    () => all.filter(holdsBodies),
    () =>
      [...new Set([...likely, ...qualified, ...bodies])].filter(
        (column) => titles.length === 0 || isTextual(table, column),
      ),
    () => titles,
    // Most people may have left a question open.
    () => all.filter((column) => columns[column].endsWith("?") && hasWords(column) && holds(table, column, isProse)),
  ];
  const found = tiers.reduce<number[]>((first, tier) => (first.length > 0 ? first : tier()), []);
  if (found.length > 1) throw doubt(table, "text", found);
  if (found.length === 1 && (!table.mayLackHeader || isHeader(columns, found[0]))) return found[0];
  throw new SenttwiError(
    `${file}: no column is plainly the text. The columns are ${quoteAll(columns)}.\n` +
      "Choose one with --text-column. Add --no-header if the first row is a post, or --from lines if each line is one.",
  );
}

/** Beside a title, "comments" may be their number. */
const isTextual = (table: TableSample, column: number): boolean =>
  holds(table, column, (cell) => !/^[\d.,]+$|^[[{]/.test(cell));

/** A first row with a few words above the posts may well be one of them. */
function isHeader(columns: readonly string[], text: number): boolean {
  if (isTextName(columns[text])) return true;
  const others = columns.toSpliced(text, 1);
  return others.length > 0 && (!/\s/.test(columns[text]) || others[0] === "" || others.some(isUsualName));
}

/** Beside a comment, "post_id" is the id of what it answers, and so is "id" if there is a "comment_id" too. */
function findId(textName: string, matching: Matcher): number {
  const candidates = names.id.flatMap(matching);
  if (!/^(comment|reply)/.test(textName)) return candidates[0] ?? -1;
  const parents = matching(/^post_?id$/);
  return [...matching(/^(comment|reply)_?id$/), ...candidates].find((column) => !parents.includes(column)) ?? -1;
}

function findLabel(table: TableSample, tiers: readonly number[][], { labels }: ReadOptions): number {
  const result = resultColumn(table.columns);
  if (result >= 0 && labels === "predicted") return result;
  // A table that was classified twice has earlier predictions too, each with its scores behind it.
  const isPredicted = (column: number): boolean =>
    column === result ||
    (result >= 0 &&
      /^sentiment(_\d+)?,(sentiment_score(_\d+)?,)?p_/.test(table.columns.slice(column, column + 3).join()));
  const found =
    tiers.map((tier) => tier.filter((column) => !isPredicted(column))).find((tier) => tier.length > 0) ?? [];
  if (found.length === 1) return found[0];
  if (labels === undefined) return -1;
  if (found.length > 1) throw doubt(table, "label", found);
  const predicted = result >= 0 ? table.columns[result] : table.predicted;
  if (predicted !== undefined) {
    // Scored against its own predictions, a model is always right.
    throw new SenttwiError(
      `${table.file}: its only labels are the predictions that classify wrote, which are not gold.\n` +
        `Use a file with true labels. If you have checked and corrected these, add --label-column ${predicted}.`,
    );
  }
  throw new SenttwiError(
    `${table.file}: no column is plainly the label. The columns are ${quoteAll(table.columns)}.\n` +
      "Choose one with --label-column, or add a column called label.",
  );
}

function doubt({ file, columns }: TableSample, role: keyof Roles, found: readonly number[]): SenttwiError {
  const last = found[found.length - 1];
  const others = found.slice(0, -1).map((column) => columns[column]);
  const isTypable = /^[\w.-]+$/.test(columns[last]) && !others.includes(columns[last]);
  return new SenttwiError(
    `${file}: ${found.length === 2 ? "two" : found.length} columns could hold the ${role}: ` +
      `${quoteAll(others)} and ${quote(columns[last])}.\n` +
      `Choose one with --${role}-column ${isTypable ? columns[last] : last + 1}.`,
  );
}
