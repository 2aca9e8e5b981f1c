// A labels file as its text has it, so that whatever is not changed is written back letter for letter.
import { readFile } from "node:fs/promises";
import { SenttwiError } from "../errors.js";
import { cutSample } from "../io/bytes/cut.js";
import { openSource, type Start } from "../io/bytes/source.js";
import { columnNamed } from "../io/columns/columns.js";
import { describeRows } from "../io/columns/table.js";
import { cellCutter, rowReader } from "../io/csv/cells.js";
import { guessDialect } from "../io/csv/dialect.js";
import { endOfValue, tryParseJson } from "../io/json/json-text.js";
import { isObject } from "../io/post.js";
import { guarded, labelColumns, type OwnColumn, quoted } from "./label-table.js";

export type KeptFormat = "csv" | "tsv" | "jsonl";
export type Cells = Readonly<Partial<Record<OwnColumn, string>>>;

export interface Row {
  /** Without its line break. */
  readonly spelt: string;
  /** Those of a delimited row that is not empty. */
  readonly cells?: readonly string[];
}

export interface KeptTable {
  /** All that is below the header, by the line at which it starts. */
  readonly rows: ReadonlyMap<number, Row>;
  /** A row with some cells changed, or a new one. The table gains the columns that this needs. */
  changed(row: Row | undefined, cells: Cells): Row;
  /** The file's content, with these rows. */
  spell(rows: readonly Row[]): string;
}

/** A text's lines, and how to join such lines into a file like its own. */
interface Lines {
  readonly lines: readonly string[];
  readonly newline: string;
  readonly join: (lines: readonly string[]) => string;
}

const delimiters = { csv: [",", ";", "\t", "|"], tsv: ["\t", ",", ";", "|"] };

export function emptyTable(format: KeptFormat): KeptTable {
  const lines = linesOf({ sample: "", newline: "\n", hasByteOrderMark: false });
  if (format === "jsonl") return jsonTable("", lines);
  const columns = ["id", "text", "label", "drawn"];
  return delimitedTable(lines, delimiters[format][0], { above: [], columns, id: 0, rows: new Map() });
}

/** The file must be one that the reader of posts takes. */
export async function readTable(path: string, format: KeptFormat): Promise<KeptTable> {
  const source = await openSource({ path }, undefined, new Map());
  source.close();
  if (source.isFenced) throw new SenttwiError(`${path}: a Markdown fence is around the table, so no row can be added.`);
  const start = { ...source, sample: new TextDecoder(source.encoding).decode(await readFile(path)), isWhole: true };
  const text = linesOf(start);
  if (format === "jsonl") return jsonTable(path, text);

  const { dialect } = guessDialect(source, delimiters[format], labelColumns);
  const cut = cutSample(start, cellCutter(dialect));
  const records = cut.places.map(rowReader(cut));
  const { skipped, layout } = describeRows(source, records, "line", labelColumns);
  const cellsAt = new Map(cut.places.map((line, record) => [line, records[record]]));
  const starts = [...new Set([...cut.places, ...cut.noticed.map(([, line]) => line)])].sort((a, b) => a - b);
  const headerLine = layout.lacksHeader ? 0 : cut.places[skipped - 1];
  const rows = new Map<number, Row>();
  for (const [at, line] of starts.entries()) {
    const spelt = withoutReturn(text.lines.slice(line - 1, (starts[at + 1] ?? Infinity) - 1).join(text.newline));
    if (line > headerLine) rows.set(line, { spelt, cells: cellsAt.get(line) });
  }
  const above = text.lines.slice(0, Math.max(headerLine - 1, 0)).map(withoutReturn);
  const separator = dialect.delimiter + (dialect.isSpaced ? " " : "");
  return delimitedTable(text, separator, { above, columns: [...layout.columns], id: layout.id, rows });
}

const withoutReturn = (line: string): string => line.replace(/\r+$/, "");

function linesOf({ sample, newline, hasByteOrderMark }: Pick<Start, "sample" | "newline" | "hasByteOrderMark">): Lines {
  const lines = sample.split(newline);
  if (lines.at(-1) === "") lines.pop();
  const ending = lines[0]?.endsWith("\r") ? "\r\n" : newline;
  const join = (all: readonly string[]): string =>
    (hasByteOrderMark ? "\uFEFF" : "") + all.map((line) => line + ending).join("");
  return { lines, newline, join };
}

interface Parts extends Pick<KeptTable, "rows"> {
  /** The lines of a title. */
  readonly above: readonly string[];
  readonly columns: string[];
  /** The column of ids, which has many names; -1 if there is none. */
  readonly id: number;
}

function delimitedTable({ join }: Lines, separator: string, { above, columns, id, rows }: Parts): KeptTable {
  const rowOf = (cells: readonly string[]): Row => ({ spelt: cells.map(quoted).join(separator), cells });
  function spelt(row: Row): string {
    const { cells } = row;
    if (!cells) return row.spelt;
    // With the column "drawn", a quote that starts a cell is always read as quoting.
    if (cells.length > columns.length || cells.some((cell) => cell[0] === '"'))
      return rowOf(columns.map((_, column) => cells[column] ?? "")).spelt;
    return row.spelt + separator.repeat(columns.length - cells.length);
  }
  return {
    rows,
    changed(row, changes) {
      const cells = [...(row?.cells ?? [])];
      for (const [name, value] of Object.entries(changes)) {
        const column = name === "id" && id >= 0 ? id : columnNamed(columns, name);
        if (column >= 0 || value !== "") cells[column >= 0 ? column : columns.push(name) - 1] = guarded(value);
      }
      return rowOf(columns.map((_, column) => cells[column] ?? ""));
    },
    spell: (all) => join([...above, rowOf(columns).spelt, ...all.map(spelt)]),
  };
}

function jsonTable(path: string, { lines, join }: Lines): KeptTable {
  const broken = lines.findIndex((line) => line.trim() !== "" && !isObject(tryParseJson(line)));
  if (broken >= 0) throw new SenttwiError(`${path}, line ${broken + 1}: each line must be one JSON object.`);
  return {
    rows: new Map(lines.map((line, at) => [at + 1, { spelt: withoutReturn(line) }])),
    changed(row, changes) {
      const members = membersOf(row?.spelt ?? "{}");
      for (const [name, value] of Object.entries(changes)) {
        const keys = [...members.keys()];
        const key = keys[columnNamed(keys, name)];
        if (key !== undefined || name !== "mark" || value !== "") members.set(key ?? name, JSON.stringify(value));
      }
      return { spelt: `{${Array.from(members, ([key, value]) => `${JSON.stringify(key)}:${value}`).join(",")}}` };
    },
    spell: (all) => join(all.map(({ spelt }) => spelt)),
  };
}

/** An object's values as they are spelt. Parsing them would turn 1.0 into 1, and round a long number. */
function membersOf(json: string): Map<string, string> {
  const members = new Map<string, string>();
  for (let at = json.indexOf('"'); at >= 0; ) {
    const keyEnd = endOfValue(json, at) as number;
    const start = keyEnd + json.slice(keyEnd).search(/[^\s:]/);
    const end = endOfValue(json, start) as number;
    members.set(JSON.parse(json.slice(at, keyEnd)), json.slice(start, end));
    at = json.indexOf('"', end);
  }
  return members;
}
