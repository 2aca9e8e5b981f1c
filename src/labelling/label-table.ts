import { extname } from "node:path";
import { SenttwiError, UsageError } from "../errors.js";
import type { Content } from "../io/bytes/write-whole.js";
import { fieldOf } from "../io/columns/columns.js";
import { drawnOf } from "../io/columns/drawn.js";
import { guardFormula, unguardFormula } from "../io/csv/formulas.js";
import { cellText, type Post, placeOf } from "../io/post.js";
import { readAllPosts } from "../io/read.js";
import { workbook } from "../io/writers/workbook.js";
import type { PlainPost, Verdict } from "./protocol.js";

/** A row of a labels file. One that came from elsewhere has no `drawn`; one with no label and no mark still waits. */
export interface Entry extends PlainPost, Verdict {
  readonly drawn?: "random" | "chosen";
}

type Rows = readonly (readonly (string | number)[])[];

const ownColumns = ["id", "text", "label", "drawn", "mark"] as const;
export type OwnColumn = (typeof ownColumns)[number];

/** How a labels file is read. */
export const labelColumns = { textColumn: "text", labelColumn: "label", times: false };

/** A cell that no spreadsheet runs, and that is read back as `text`. */
export const guarded = (text: string): string => (unguardFormula(text) === text ? guardFormula(text) : `'${text}`);

export const quoted = (cell: string): string =>
  /[",;|\t\r\n]|^\s|\s$/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

function delimited(delimiter: string): (rows: Rows) => Content {
  return (rows) =>
    rows
      .map((row) => `${row.map((cell) => (typeof cell === "number" ? cell : quoted(guarded(cell)))).join(delimiter)}\n`)
      .join("");
}

const spellings = {
  csv: delimited(","),
  tsv: delimited("\t"),
  jsonl: ([header, ...rows]: Rows): Content =>
    rows.map((row) => `${JSON.stringify(Object.fromEntries(row.map((cell, at) => [header[at], cell])))}\n`).join(""),
  xlsx: ([header, ...rows]: Rows, sheet: string): Content =>
    workbook([
      {
        name: sheet,
        columns: header.map((name) => ({ name: String(name), width: name === "text" ? 100 : 20 })),
        rows: rows.map((row) => row.map((cell) => (cell === "" ? null : cell))),
      },
    ]),
};

export type TableFormat = keyof typeof spellings;

/** The format that a path's extension names. Without one, it is CSV. */
export function tableFormat<Format extends TableFormat>(path: string, allowed: readonly Format[]): Format {
  const extension = extname(path).slice(1).toLowerCase() || "csv";
  const format = allowed.find((name) => name === extension);
  if (format) return format;
  throw new UsageError(`--out ${path}: give a name that ends in ${allowed.map((name) => `.${name}`).join(", ")}.`);
}

/** The content of a file with one table. `sheet` is its name in a workbook. */
export const spellTable = (header: readonly string[], rows: Rows, format: TableFormat, sheet: string): Content =>
  spellings[format]([header, ...rows], sheet);

/** The content of a labels file whose posts have no marks. */
export function spellEntries(entries: readonly Entry[], format: TableFormat): Content {
  const columns = ownColumns.filter((name) => name !== "mark");
  return spellTable(
    columns,
    entries.map((entry) => columns.map((name) => entry[name] ?? "")),
    format,
    "Posts to label",
  );
}

function entryOf(post: Post): Entry & { readonly line: number } {
  const { id, layout, values, label = "", place } = post;
  const [drawn, mark] = [drawnOf(post), fieldOf(post, "mark") ?? ""];
  if (!["", "skipped", "confirmed"].includes(mark) || (!drawn && fieldOf(post, "drawn"))) {
    throw new SenttwiError(
      `${placeOf(layout, place)}: "drawn" must be random, chosen or empty, and "mark" skipped, ` +
        "confirmed or empty.\nMend the cell, or rename the column if it is one of your own.",
    );
  }
  // The cell as it is: it holds a post that has been decoded once already.
  const text = cellText(values[layout.text]);
  return { id, text, label, drawn, mark: mark === (label ? "confirmed" : "skipped") ? mark : "", line: place };
}

/** The posts of a table with the columns `text` and `label`, each with the line at which its row starts. */
export async function readEntries(path: string): Promise<ReturnType<typeof entryOf>[]> {
  return (await readAllPosts(path, labelColumns)).map(entryOf);
}
