import { oncePer } from "../../text/remembered.js";
import { type ColumnType, emptyType, joinTypes, textType } from "../columns/column-type.js";
import { distinctNames, plainName } from "../columns/columns.js";
import { refuseWide } from "../csv/cells.js";
import type { Count } from "../notices.js";
import type { Layout, Post } from "../post.js";
import { type ResultPlan, resultColumns } from "./result-fields.js";

/** The columns of all inputs, with which a table of results starts. */
export interface InputColumns extends Pick<Layout, "columns" | "pandas" | "hasByteOrderMark"> {
  readonly types: readonly ColumnType[];
  /** The one that has the text of every post, whatever its own file calls it. */
  readonly text: number;
}

export const noColumns: InputColumns = { columns: [], types: [], text: -1 };

/** Columns with those of one more layout. */
export function withLayout(known: InputColumns, layout: Layout): InputColumns {
  const columns = [...known.columns];
  const targets = targetsOf(layout, known).map((target, column) =>
    target >= 0 ? target : columns.push(layout.columns[column]) - 1,
  );
  refuseWide(layout.file, columns);
  // A reader of the table will take a column called "text" before any other.
  const isText = known.text < 0 || plainName(layout.columns[layout.text]) === "text";
  const types = [...known.types];
  for (const [column, target] of targets.entries()) {
    const type = column === layout.text ? textType : (layout.types?.[column] ?? textType);
    types[target] = joinTypes(types[target] ?? emptyType, type);
  }
  return {
    columns,
    types,
    text: isText ? targets[layout.text] : known.text,
    hasByteOrderMark: known.hasByteOrderMark || layout.hasByteOrderMark,
    // It describes one file's rows.
    pandas: known.text < 0 ? layout.pandas : undefined,
  };
}

/** For each column of a layout, the known one of the same name; -1 if there is none. */
function targetsOf(layout: Layout, known: InputColumns): number[] {
  const free = new Map<string, number[]>();
  for (const [index, name] of known.columns.entries()) free.set(name, [...(free.get(name) ?? []), index]);
  const targets = layout.columns.map((name) => free.get(name)?.shift() ?? -1);
  // "Text" beside "text" would leave a reader in doubt.
  const isTextFree = known.text >= 0 && !targets.includes(known.text);
  if (isTextFree && plainName(layout.columns[layout.text]) === plainName(known.columns[known.text])) {
    targets[layout.text] = known.text;
  }
  return targets;
}

/** Gives, for each of the known columns, which of a post's values stands there; -1 for none. */
export function sourceFinder(known: InputColumns): (post: Post, count: Count) => readonly number[] {
  const sourcesIn = oncePer((layout: Layout) => {
    const targets = targetsOf(layout, known);
    const sources = known.columns.map((_, column) => (column === known.text ? layout.text : -1));
    for (const [column, target] of targets.entries()) if (target >= 0) sources[target] = column;
    return {
      sources,
      leftOut: targets.filter((target, column) => target < 0 && column !== sources[known.text]).length,
    };
  });
  return ({ layout }, count) => {
    const { sources, leftOut } = sourcesIn(layout);
    for (let field = 0; field < leftOut; field++) {
      count("Fields that came after the header was written, left out (a file or --to jsonl keeps them)");
    }
    return sources;
  };
}

/** The input's columns, then the results'. One of those whose name is taken gets a number. */
export function headerOf(plan: InputColumns & ResultPlan): string[] {
  const { columns } = plan;
  const added = resultColumns(plan).map(({ name }) => name);
  return [...columns, ...distinctNames([...columns, ...added]).slice(columns.length)];
}

/** A post's value for a cell of text. Parquet's JSON is passed on as it was spelt, with its long numbers as numbers. */
export function tableValue({ values, stored }: Post, source: number): unknown {
  if (source < 0) return undefined;
  const spelt = stored?.parquet?.[source];
  return typeof spelt === "string" ? spelt : values[source];
}
