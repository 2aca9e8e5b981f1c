import { extname } from "node:path";
import { SenttwiError, UsageError } from "../errors.js";
import type { Content } from "../io/bytes/write-whole.js";
import { drawnOf } from "../io/columns/drawn.js";
import { guardFormula, unguardFormula } from "../io/csv/formulas.js";
import { cellText, type Post } from "../io/post.js";
import { readAllPosts } from "../io/read.js";
import { workbook } from "../io/writers/workbook.js";
import type { PlainPost, Verdict } from "./protocol.js";

/** A row of a labels file. One that came from elsewhere has no `drawn`; one with no label and no mark still waits. */
export interface Entry extends PlainPost, Verdict {
  readonly drawn?: "random" | "chosen";
  /** The columns that a user has added. */
  readonly others?: Readonly<Record<string, unknown>>;
}

type Rows = readonly (readonly unknown[])[];

const ownColumns = ["id", "text", "label", "drawn", "mark"] as const;

function delimited(delimiter: string): (rows: Rows) => Content {
  const spelt = (value: unknown): string => {
    const text = cellText(value);
    const cell = unguardFormula(text) === text ? guardFormula(text) : `'${text}`;
    return /[",;|\t\r\n]|^\s|\s$/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  };
  return (rows) => rows.map((row) => `${row.map(spelt).join(delimiter)}\n`).join("");
}

const spellings = {
  csv: delimited(","),
  tsv: delimited("\t"),
  jsonl: ([header, ...rows]: Rows): Content =>
    rows.map((row) => `${JSON.stringify(Object.fromEntries(row.map((cell, at) => [header[at], cell])))}\n`).join(""),
  xlsx: ([header, ...rows]: Rows): Content =>
    workbook([
      {
        name: "Posts to label",
        columns: header.map((name) => ({ name: String(name), width: name === "text" ? 100 : 20 })),
        rows: rows.map((row) => row.map((cell) => cellText(cell) || null)),
      },
    ]),
};

export type TableFormat = keyof typeof spellings;

/** The format that a path's extension names. Without one, it is CSV. */
export function tableFormat(path: string, allowed: readonly TableFormat[]): TableFormat {
  const extension = extname(path).slice(1).toLowerCase() || "csv";
  const format = allowed.find((name) => name === extension);
  if (format) return format;
  throw new UsageError(`--out ${path}: give a name that ends in ${allowed.map((name) => `.${name}`).join(", ")}.`);
}

/** The content of a labels file. `mark` is a column only if a row has one. */
export function spellEntries(entries: readonly Entry[], format: TableFormat): Content {
  const own = ownColumns.filter((name) => name !== "mark" || entries.some(({ mark }) => mark));
  const others = [...new Set(entries.flatMap((entry) => Object.keys(entry.others ?? {})))];
  const rows = entries.map((entry) => [
    ...own.map((name) => entry[name] ?? ""),
    ...others.map((name) => entry.others?.[name] ?? ""),
  ]);
  return spellings[format]([[...own, ...others], ...rows]);
}

function entryOf(post: Post): Entry {
  const { layout, values, label = "" } = post;
  const drawn = drawnOf(post);
  const fields = layout.columns.map((name, column) => ({ name, column, value: values[column] }));
  const own = (name: string) => fields.find((field) => field.name.toLowerCase() === name);
  const mark = cellText(own("mark")?.value);
  if (!["", "skipped", "confirmed"].includes(mark) || (!drawn && cellText(own("drawn")?.value) !== "")) {
    throw new SenttwiError(
      `${layout.file}, ${layout.unit} ${post.place}: "drawn" must be random, chosen or empty, and "mark" skipped, ` +
        "confirmed or empty.\nMend the cell, or rename the column if it is one of your own.",
    );
  }
  const taken = [layout.id, layout.text, layout.label, own("drawn")?.column, own("mark")?.column];
  return {
    id: post.id,
    // The cell as it is: it holds a post that has been decoded once already.
    text: cellText(values[layout.text]),
    label,
    drawn,
    mark: mark === (label ? "confirmed" : "skipped") ? mark : "",
    others: Object.fromEntries(
      fields.flatMap(({ name, column, value }) => (taken.includes(column) ? [] : [[name, value]])),
    ),
  };
}

/** The rows of a table with the columns `text` and `label`. */
export async function readEntries(path: string): Promise<Entry[]> {
  return (await readAllPosts(path, { textColumn: "text", labelColumn: "label", times: false })).map(entryOf);
}
