import { SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { sourceFault, withoutFences } from "../bytes/source.js";
import { inParts, type LoadedRows, loadBytes, readLoadedRows } from "../columns/loaded-rows.js";
import { isSureTextName, isTextName } from "../columns/names.js";
import { describeRows, describeTable } from "../columns/table.js";
import type { Format } from "../format.js";
import { endOfValue, parseJson, tryParseJson } from "../json/json-text.js";
import { BrokenRecord, cellText, isObject } from "../post.js";

interface Frame {
  /** Not set where the rows are all there is. */
  readonly columns?: string[];
  readonly rows: unknown[][];
}

/** How a frame starts that is too long to be seen whole. */
const frameStart =
  /^\s*(\[\s*\[\s*["\dn-]|\{\s*"columns"\s*:\s*\[|\{\s*"(index|id|text|label)"\s*:\s*\[\s*["\dn-]|\{\s*"[^"]*"\s*:\s*\{\s*"(\d+|\d{4}-[\d:.TZ-]+)"\s*:\s*[^\s{]|\{\s*"\d+"\s*:\s*")/;

/**
 * The layouts of `DataFrame.to_json` and `to_dict` that have no object for each row: "columns", "split", "values",
 * "list", and a Series. A row is known only once the last column is read, so the file is held in memory.
 */
export const pandas: Format<LoadedRows> = {
  name: "pandas",
  recognises({ sample }) {
    const text = sample.trim();
    const end = /^[[{]/.test(text) ? endOfValue(text, 0) : 0;
    return end === "unfinished"
      ? frameStart.test(text)
      : end === text.length && frameOf(tryParseJson(text), text) !== undefined;
  },
  async *parts(source, options) {
    const { file } = source;
    const wayOut = 'Save it with to_json(orient="records", lines=True), which can be of any size.';
    const bytes = await loadBytes(source, limits.spreadsheetBytes, wayOut);
    let frame: Frame | undefined;
    try {
      const decoded = new TextDecoder(source.encoding, { fatal: true }).decode(bytes);
      const text = source.isFenced ? withoutFences(decoded, true) : decoded;
      frame = frameOf(parseJson(text), text);
    } catch (error) {
      throw error instanceof BrokenRecord
        ? new SenttwiError(`${file}: ${error.message}`)
        : sourceFault(error, source, file);
    }
    if (frame === undefined) throw new SenttwiError(`${file}: it is no table as pandas writes one.\n${wayOut}`);
    const { columns } = frame;
    const top = frame.rows.slice(0, 1000);
    const { skipped, layout } = columns
      ? { layout: describeTable({ file, columns, rows: top }, "row", options), skipped: 0 }
      : describeRows(source, top, "row", options);
    const { length } = layout.columns;
    const rows = frame.rows
      .slice(skipped)
      .map((cells) => (cells.length < length ? Array.from({ length }, (_, column) => cells[column] ?? null) : cells));
    yield* inParts({ layout, rows, places: Float64Array.from(rows, (_, row) => skipped + row + 1) });
  },
  read: readLoadedRows,
};

const isRows = (value: unknown): value is unknown[][] => Array.isArray(value) && value.every(Array.isArray);
const isTexts = (cells: readonly unknown[]): boolean =>
  cells.every((cell) => cell === null || typeof cell === "string");

function frameOf(value: unknown, text: string): Frame | undefined {
  if (isRows(value)) return value[0]?.some((cell) => typeof cell === "string") ? { rows: value } : undefined;
  if (!isObject(value)) return undefined;
  const { columns, data, index } = value;
  if (Array.isArray(columns) && isRows(data)) return withIndex(columns.map(cellText), data, index);
  if (Array.isArray(index) && Array.isArray(data) && isTexts(data))
    return withIndex(
      ["text"],
      data.map((cell) => [cell]),
      index,
    );
  const [keys, members] = [Object.keys(value), Object.values(value)];
  const isIndex = (names: readonly string[]): boolean => names.length > 0 && names.every((name) => /^\d+$/.test(name));
  if (isIndex(keys) && isTexts(members)) return frameOf({ text: value }, text);
  if (isRows(members)) {
    const hasTexts = keys.some(
      (key, column) => isTextName(key) && members[column].length > 0 && isTexts(members[column]),
    );
    const isEven = members.every(({ length }) => length === members[0].length);
    // Lists of objects or of more texts beside them are further posts, not columns.
    const isTable =
      hasTexts &&
      isEven &&
      !members.some((cells) => cells.some(isObject)) &&
      (keys.length === 1 || !keys.includes("replies"));
    return isTable
      ? { columns: keys, rows: members[0].map((_, row) => members.map((cells) => cells[row])) }
      : undefined;
  }
  if (!members.every(isObject) || members.length === 0) return undefined;
  const labels = Object.keys(members[0]);
  const hasTexts = keys.some(
    (key, column) => (isIndex(labels) || isSureTextName(key)) && isTexts(Object.values(members[column])),
  );
  if (!hasTexts || labels.some(isTextName) || members.some((cells) => Object.keys(cells).length !== labels.length))
    return undefined;
  // JavaScript sorts the keys that are numbers, where a sorted or sampled frame has them in another order.
  const written = isIndex(labels) ? Array.from(text.matchAll(/[{,]\s*"(\d+)"\s*:/g), ([, label]) => label) : [];
  const ordered = [...new Set([...written.filter((label) => Object.hasOwn(members[0], label)), ...labels])];
  return withIndex(
    keys,
    ordered.map((label) => members.map((cells) => cells[label])),
    ordered,
  );
}

/** An index that is more than the rows' numbers becomes a column. */
function withIndex(columns: string[], rows: unknown[][], index: unknown): Frame {
  if (!Array.isArray(index) || index.every((label, row) => cellText(label) === String(row))) return { columns, rows };
  return { columns: [...columns, "index"], rows: rows.map((cells, row) => [...cells, index[row]]) };
}
