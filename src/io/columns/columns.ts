import { quote, quoteAll, SenttwiError } from "../../errors.js";
import type { ReadOptions } from "../format.js";
import { cellText, isObject, type Post, type Roles } from "../post.js";
import { parseTime } from "./time.js";

/** A column's name without what a spelling adds: "Tweet Text", "tweetText" and " tweet-text" are "tweet_text". */
export function plainName(name: string): string {
  const words = name.normalize("NFC").replace(/([a-z])([A-Z])/g, "$1 $2");
  return (
    words
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("_") ?? name
  );
}

/** The names that a column of each role goes by, the surest first. */
const names = {
  text: [
    /^full_?text$/,
    /^text$/,
    /^((tweet|post|comment|review|message|status|raw)_?)?(text|tweet|post|comment|review|message|body|content|sentence|feedback|caption|title|headline)s?$|^[^_]+(_[^_]+)?_text$/,
    /^(description|response|answer|utterance|summary|snippet|selftext|status)$/,
  ],
  id: [/^id_str$/, /^id$/, /^(tweet|post|status|comment|message|review|text|ticket|item|row|record)_?id$/],
  time: [
    /^(created_?(at|utc|time|date|on)?|(tweet|post)_?(created|date|time)|timestamp|date_?time|(posted|published)(_at|_on)?)$/,
    /^date$/,
    /^time$/,
    /^(day|when|(date|time|timestamp)_.*|.*_(date|time|timestamp|created))$/,
  ],
  label: [/^(label|sentiment|gold|gold_label)$/, /^(polarity|class|category|target)$/, /_(label|sentiment)$/],
} as const;

export function isTextName(name: string): boolean {
  return name.length < 60 && names.text.some((pattern) => pattern.test(plainName(name)));
}

export function isLabelName(name: string): boolean {
  return names.label.some((pattern) => pattern.test(plainName(name)));
}

/** The index of the column that a user names, however its name is spelt; -1 if there is none. */
export function columnNamed(columns: readonly string[], name: string): number {
  return columns.includes(name) ? columns.indexOf(name) : columns.map(plainName).indexOf(plainName(name));
}

/** What is at a dotted path in a record; undefined if nothing is. */
export function valueAt(columns: readonly string[], values: readonly unknown[], path: string): unknown {
  const column = columnNamed(columns, path);
  if (column >= 0) return values[column];
  const [first, ...steps] = path.split(".");
  return steps.reduce<unknown>(
    (value, step) =>
      (isObject(value) || Array.isArray(value)) && Object.hasOwn(value, step) ? Reflect.get(value, step) : undefined,
    values[columns.indexOf(first)],
  );
}

/** A field of a post's record as text, by its column's name or a dotted path; undefined if the record has none. */
export function fieldOf({ layout, values }: Post, name: string): string | undefined {
  const value = valueAt(layout.columns, values, name);
  return value === undefined ? undefined : cellText(value);
}

/** The column of the labels that `classify` added to a table; -1 if it is no such table. */
export function resultColumn(columns: readonly string[]): number {
  const plain = columns.map(plainName);
  const hasScores = plain.filter((name) => /^p(_|$)/.test(name)).length > 1;
  return hasScores ? plain.findLastIndex((name) => /^sentiment(_\d+)?$/.test(name)) : -1;
}

/** The start of a table. `known` has the roles that its format fixes. */
export interface TableSample {
  readonly file: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly unknown[])[];
  readonly known?: Partial<Roles>;
}

/** Finds each role's column: the one that the options name, or else the one that the table leaves no doubt of. */
export function findRoles(table: TableSample, options: ReadOptions): Roles {
  const { columns, known = {} } = table;
  const chosen = (role: keyof Roles): number | undefined => {
    const name = options[`${role}Column`];
    return name === undefined ? known[role] : chosenColumn(table, role, name);
  };
  const text = chosen("text") ?? findText(table);
  const named = (role: keyof Roles): number[][] =>
    names[role].map((pattern) => matching(columns, pattern).filter((column) => column !== text));
  const holdsTimes = (column: number): boolean => {
    const cells = filledCells(table, column);
    return 2 * cells.filter((cell) => parseTime(cell, "dmy") ?? parseTime(cell, "mdy")).length >= cells.length;
  };
  return {
    text,
    id: chosen("id") ?? named("id").flat()[0] ?? -1,
    time: chosen("time") ?? named("time").flat().find(holdsTimes) ?? -1,
    label: chosen("label") ?? findLabel(table, named("label"), options),
  };
}

function chosenColumn({ file, columns }: TableSample, role: keyof Roles, name: string): number {
  const column = columnNamed(columns, name);
  if (column >= 0 && columns.lastIndexOf(columns[column]) === column) return column;
  if (column < 0 && /^[1-9]\d*$/.test(name) && Number(name) <= columns.length) return Number(name) - 1;
  throw new SenttwiError(
    `${file}: there is ${column < 0 ? "no" : "more than one"} column ${quote(name)}. The columns are ${quoteAll(columns)}.\n` +
      `Give --${role}-column one of these names, or a column's number.`,
  );
}

function matching(columns: readonly string[], pattern: RegExp): number[] {
  return [...columns.keys()].filter((column) => pattern.test(plainName(columns[column])));
}

function filledCells({ rows }: TableSample, column: number): string[] {
  return rows.map((row) => cellText(row[column]).trim()).filter((cell) => cell !== "");
}

export const isProse = (text: string): boolean => /\p{L}\S*\s+\S+\s+\S/u.test(text.slice(0, 200));

function findText(table: TableSample): number {
  const { file, columns, rows } = table;
  const hasWords = (column: number): boolean =>
    rows.some((row) => typeof row[column] === "string" && /^(?!\{").*[^\d\s.,-]/.test(row[column].trim()));
  const holdsProse = (column: number): boolean => {
    const cells = rows.map((row) => row[column]).filter((cell) => typeof cell === "string");
    return 2 * cells.filter((cell) => isProse(cell) && !parseTime(cell, "dmy")).length > rows.length;
  };
  const [fullText, text, likely, possible] = names.text.map((pattern) => matching(columns, pattern));
  const result = resultColumn(columns);
  const prose = [...columns.keys()].filter((column) => (result < 0 || column < result) && holdsProse(column));
  const tiers = [
    fullText.filter(hasWords),
    text,
    likely.filter(hasWords),
    prose.length > 0 ? prose : [...likely, ...possible.filter((column) => plainName(columns[column]) !== "status")],
  ];
  const found = tiers.find((tier) => tier.length > 0) ?? [];
  if (found.length > 1) throw doubt(table, "text", found);
  // A "header" that reads like a post may well be one.
  const name = columns[found[0]];
  if (found.length === 1 && (isTextName(name) || (columns.length > 1 && !isProse(name)))) return found[0];
  throw new SenttwiError(
    `${file}: no column is plainly the text. The columns are ${quoteAll(columns)}.\n` +
      "Choose one with --text-column. Add --no-header if the first row is a post, or --from lines if each line is one.",
  );
}

function findLabel(table: TableSample, tiers: readonly number[][], { labels }: ReadOptions): number {
  const result = resultColumn(table.columns);
  if (result >= 0 && labels === "predicted") return result;
  const gold = tiers.map((tier) => tier.filter((column) => column !== result)).find((tier) => tier.length > 0);
  const found = gold ?? (labels && result >= 0 ? [result] : []);
  if (found.length === 1) return found[0];
  if (labels === undefined) return -1;
  if (found.length > 1) throw doubt(table, "label", found);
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

/** Names with a number after each that repeats an earlier one: "note", "note_2". */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let candidate = name;
    for (let number = 2; taken.has(candidate); number++) candidate = `${name}_${number}`;
    taken.add(candidate);
    return candidate;
  });
}
