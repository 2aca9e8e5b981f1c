import { remembered } from "../../text/remembered.js";
import { cellText, type Post } from "../post.js";

/** A column's name without what a spelling adds: "Tweet Text", "tweetText" and " tweet-text" are "tweet_text". */
export const plainName: (name: string) => string = remembered((name) => {
  const words = name.normalize("NFC").replace(/([a-z])([A-Z])/g, "$1 $2");
  return (
    words
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("_") ?? name
  );
}, 5000);

/** The index of the column that a user names, however its name is spelt; -1 if there is none. */
export function columnNamed(columns: readonly string[], name: string): number {
  return columns.includes(name) ? columns.indexOf(name) : columns.map(plainName).indexOf(plainName(name));
}

export function filledCells({ rows }: { readonly rows: readonly (readonly unknown[])[] }, column: number): string[] {
  return rows.map((row) => cellText(row[column]).trim()).filter((cell) => cell !== "");
}

/** What is at a dotted path in a record; undefined if nothing is. */
export function valueAt(columns: readonly string[], values: readonly unknown[], path: string): unknown {
  const column = columnNamed(columns, path);
  if (column >= 0) return values[column];
  const [first, ...steps] = path.split(".");
  return steps.reduce(memberOf, values[columns.indexOf(first)]);
}

/** One step along a dotted path. */
export const memberOf = (value: unknown, step: string): unknown =>
  typeof value === "object" && value !== null && Object.hasOwn(value, step) ? Reflect.get(value, step) : undefined;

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

/** Whether `classify`, `label` or `sample` wrote the table. */
export const isOurTable = (columns: readonly string[]): boolean =>
  resultColumn(columns) >= 0 || columns.includes("drawn");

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
