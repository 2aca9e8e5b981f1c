import { quote, SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import type { PostCollector } from "../collector.js";
import { columnNamed, memberOf, plainName, valueAt } from "../columns/columns.js";
import { isSureTextName, names } from "../columns/names.js";
import { describeTable } from "../columns/table.js";
import { refuseWide, tooManyColumns } from "../csv/cells.js";
import type { ReadOptions } from "../format.js";
import { BrokenRecord, isObject, type JsonObject, type Layout, type Setting } from "../post.js";
import { isAside, type JsonShape, noText } from "./unwrap.js";

// JSON records as the rows of a table, whose columns are their keys and some dotted paths.

const roles = ["text", "id", "time", "label", "timeOfDay", "zone"] as const;

/** The paths of the values in objects inside a record. */
function innerPaths(record: JsonObject, depth = 0): string[] {
  return Object.entries(record).flatMap(([key, value]) => {
    if (!isObject(value)) return depth > 0 ? [key] : [];
    return depth > 3 || isAside(key) ? [] : innerPaths(value, depth + 1).map((path) => `${key}.${path}`);
  });
}

/** The table that some records of one shape make, and their rows in it. */
export function describeRecords(
  file: string,
  records: readonly JsonObject[],
  shape: JsonShape,
  options: ReadOptions,
): { readonly layout: Layout; readonly rows: unknown[][] } {
  const keys = [...new Set(records.flatMap((record) => Object.keys(record)))];
  refuseWide(file, keys);
  const flat = records.map((record) => keys.map((key) => memberOf(record, key)));
  const chosen = [options.textColumn, options.idColumn, options.timeColumn, options.labelColumn].filter(
    (path) => path !== undefined,
  );
  const hasText =
    options.textColumn !== undefined ||
    keys.some((key, column) => isSureTextName(key) && flat.some((values) => !isObject(values[column] ?? {})));
  const inner = hasText ? [] : records.flatMap((record) => innerPaths(record));
  const dotted = [...new Set([...chosen, ...inner])]
    .slice(0, limits.columns - keys.length)
    .filter((path) => columnNamed(keys, path) < 0 && flat.some((values) => valueAt(keys, values, path) !== undefined));
  const columns = [...keys, ...dotted];
  const rows = flat.map((values) => [...values, ...dotted.map((path) => valueAt(keys, values, path))]);
  const fixed = Object.entries(shape.keys ?? {}).map(([role, key]) => [role, columns.indexOf(key)] as const);
  const known = Object.fromEntries(fixed.filter(([, column]) => column >= 0));
  return { layout: describeTable({ file, columns, rows, known, predicted: shape.predicted }, "line", options), rows };
}

/** What the first records of a file say about the others. */
export interface Plan {
  readonly layout: Layout;
  readonly setting?: Setting;
  readonly format: string;
  /** Whether the posts are inside a wrapper, which may have lists of other things too. */
  readonly isWrapped: boolean;
}

/** Adds flat objects to a collector. Those with the same keys share a layout. */
export function rowAdder(
  plan: Plan | undefined,
  collector: PostCollector,
  options: ReadOptions,
): (row: JsonObject, shape: JsonShape) => void {
  const layouts = new Map<string, Layout>();
  let last: { keys: string[]; shape: JsonShape; layout: Layout } | undefined;
  return (row, shape) => {
    const keys = Object.keys(row);
    if (
      last?.shape !== shape ||
      keys.length !== last.keys.length ||
      keys.some((key, index) => key !== last?.keys[index])
    ) {
      if (keys.length > limits.columns) throw new BrokenRecord(tooManyColumns);
      const signature = JSON.stringify([shape.name, keys]);
      if (!layouts.has(signature)) layouts.set(signature, layoutOf(row, shape, plan, collector.origin.file, options));
      last = { keys, shape, layout: layouts.get(signature) as Layout };
    }
    const { layout } = last;
    const values = Object.values(row);
    for (let column = keys.length; column < layout.columns.length; column++) {
      values.push(valueAt(keys, values, layout.columns[column]));
    }
    if (values[layout.text] === undefined && !layout.above?.some((column) => values[column] !== undefined)) {
      if (plan && (plan.isWrapped || plan.format !== "json")) return collector.count(noText);
      throw new BrokenRecord(
        `this record has no ${quote(layout.columns[layout.text])}.\nAdd it, or choose another --text-column.`,
      );
    }
    const path = layout.columns[layout.text];
    if (
      shape.keys === undefined &&
      path !== plan?.layout.columns[plan.layout.text] &&
      path in row &&
      plan?.layout.isPlain !== true
    ) {
      collector.count(`Posts whose text is under another key, ${quote(path)}`);
    }
    collector.add(layout, values);
  };
}

/** A record's roles are those of the plan. Where it is unlike the plan's records, its own keys may tell more. */
function layoutOf(
  row: JsonObject,
  shape: JsonShape,
  plan: Plan | undefined,
  file: string,
  options: ReadOptions,
): Layout {
  const keys = Object.keys(row);
  const values = Object.values(row);
  const planned = plan?.format === shape.name ? plan.layout : undefined;
  const isLikePlanned = planned !== undefined && valueAt(keys, values, planned.columns[planned.text]) !== undefined;
  const isNew = !isLikePlanned || (shape.keys === undefined && keys.some((key) => !planned.columns.includes(key)));
  const own = isNew ? ownLayout(row, shape, file, options) : undefined;
  const columns = [...keys];
  const columnOf = (path: string): number => {
    const column = columnNamed(columns, path);
    return column >= 0 ? column : columns.push(path) - 1;
  };
  const [text, id, time, label, timeOfDay, zone] = roles.map((role) => {
    const paths = [planned, own]
      .map((layout) => layout?.columns[layout[role] ?? -1])
      .filter((path) => path !== undefined);
    // Where a like record lacks its label, no other key stands in for it.
    const path = isLikePlanned
      ? paths[0]
      : (paths.find((candidate) => valueAt(keys, values, candidate) !== undefined) ?? paths[0]);
    if (role === "text") return columnOf(path ?? options.textColumn ?? "text");
    // An id that is missing is blank, where others have one.
    return path !== undefined && (role === "id" || path.includes(".") || columnNamed(keys, path) >= 0)
      ? columnOf(path)
      : -1;
  });
  const first = planned?.columns[planned.text] === columns[text] ? planned : own;
  const [above, standIns] = [first?.above, first?.standIns].map((some) =>
    some
      ?.map((column) => first?.columns[column] ?? "")
      .filter((path) => valueAt(keys, values, path) !== undefined)
      .map(columnOf),
  );
  // Whoever names the format wants the records as they are, each with its result.
  const isPlain = first?.isPlain || options.from === "json" || options.from === "jsonl";
  // Tables are mostly made by scrapers, and JSON by programs that mean what they write.
  const keepsEntities = !columns.some((name) => /tweet/i.test(name));
  const visibility = keys.findIndex((key) => names.visibility.test(plainName(key)));
  const found = { text, id, time, label, timeOfDay, zone, visibility, above, standIns };
  const { dateOrder, timeDoubt } = planned ?? {};
  return { file, unit: "line", columns, ...found, dateOrder, timeDoubt, isPlain, keepsEntities };
}

function ownLayout(row: JsonObject, shape: JsonShape, file: string, options: ReadOptions): Layout | undefined {
  const lacks = (path?: string): boolean =>
    path !== undefined && valueAt(Object.keys(row), Object.values(row), path) === undefined;
  const lacked = (["id", "time", "label"] as const).filter((role) => lacks(options[`${role}Column`]));
  const unnamed = Object.fromEntries(lacked.map((role) => [`${role}Column`, undefined]));
  try {
    const { layout } = describeRecords(file, [row], shape, { ...options, ...unnamed, labels: undefined, times: false });
    const name = layout.columns[layout.text].replace(/.*\./, "");
    if (options.textColumn === undefined && !(isSureTextName(name) && (name !== "message" || layout.id >= 0)))
      return undefined;
    // A column that the options name has no stand-in.
    return { ...layout, ...Object.fromEntries(lacked.map((role) => [role, -1])) };
  } catch (error) {
    if (error instanceof SenttwiError) return undefined;
    throw error;
  }
}
