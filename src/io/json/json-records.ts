import { quote, SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { type Cutter, cutSource, lineCutter, type MarkedText, sampleSpans, spanReader } from "../bytes/cut.js";
import type { Source } from "../bytes/source.js";
import { BrokenRecord, type PostCollector } from "../collector.js";
import { columnNamed, valueAt } from "../columns/columns.js";
import { describeTable } from "../columns/table.js";
import type { DateOrder } from "../columns/time.js";
import { tooManyColumns } from "../csv/cells.js";
import type { Format, ReadOptions } from "../format.js";
import { isObject, type Layout, type Roles } from "../post.js";
import { jsonCutter, parseJson } from "./json-text.js";

export type JsonObject = Record<string, unknown>;

/** A kind of JSON record, such as one platform's. */
export interface JsonShape {
  readonly name: string;
  /** What stands before the JSON. */
  readonly prefix?: RegExp;
  /** The key of the array of records, if the file is an object around one. */
  within?(source: Source, options: ReadOptions): string | undefined;
  recognises(record: unknown): boolean;
  /** The roles' keys in what `rows` gives, where they are fixed. */
  readonly keys?: Partial<Record<keyof Roles, string>>;
  /** A flat object for each post of a record. `count` notes what is no post, or is amiss, for the summary. */
  rows(record: unknown, count: (kind: string) => void, options: ReadOptions): readonly JsonObject[];
}

/** Each role's key or dotted path. */
type Paths = Partial<Record<keyof Roles, string>>;

export interface Plan {
  readonly paths: Paths;
  readonly dateOrder?: DateOrder;
}

const roles = ["text", "id", "time", "label"] as const;

/** Reads records of one shape from JSON Lines, an array, or values one after another. */
export function jsonFormat(shape: JsonShape): Format<MarkedText & Plan> {
  const cutterFor = (source: Source, options: ReadOptions): Cutter => {
    const within = shape.within?.(source, options);
    const isLines = within === undefined && isJsonLines(source);
    return isLines ? lineCutter(source.newline, "skip") : jsonCutter({ within, prefix: shape.prefix });
  };
  return {
    name: shape.name,
    recognises(source, options) {
      const isJson = shape.prefix?.test(source.sample) ?? (/^\s*[[{]/.test(source.sample) || isJsonLines(source));
      if (!isJson) return false;
      return sampleRecords(source, cutterFor(source, options)).some((record) => shape.recognises(record));
    },
    async *parts(source, options) {
      let plan: Plan | undefined;
      for await (const part of cutSource(source, cutterFor(source, options))) {
        if (plan === undefined) {
          const records = [...sampleRecords(source, cutterFor(source, options)), ...parseSome([spanReader(part)()])];
          const rows = records.flatMap((record) => attempt(() => shape.rows(record, () => {}, options)));
          if (rows.length > 0) plan = makePlan(source.file, rows, shape, options);
        }
        yield { ...part, ...(plan ?? { paths: { ...shape.keys, ...chosenPaths(options) } }) };
      }
    },
    read(part, collector, options) {
      const nextSpan = spanReader(part);
      const count = (kind: string): void => collector.count(kind);
      const add = rowAdder(part, collector);
      return () => shape.rows(parseJson(nextSpan()), count, options).forEach(add);
    },
  };
}

/** Whether each line is an object. The first may be broken, as when a stream is joined midway. */
export function isJsonLines({ sample, newline }: Source): boolean {
  const [first, second = ""] = sample
    .trimStart()
    .split(newline, 2)
    .map((line) => line.trimEnd());
  const isRecord = (line: string): boolean => /^\{\s*"/.test(line) && line.endsWith("}");
  return isRecord(first) || (isRecord(second) && !first.endsWith("[") && !first.startsWith("["));
}

/** The records at the start of a source that can be parsed. */
export function sampleRecords(source: Source, cutter: Cutter): unknown[] {
  return parseSome(sampleSpans(source, cutter).slice(0, 200));
}

const parseSome = (spans: readonly string[]): unknown[] => spans.flatMap((span) => attempt(() => [parseJson(span)]));

/** A broken record in the sample is reported later, with its place. */
function attempt<Item>(make: () => readonly Item[]): readonly Item[] {
  try {
    return make();
  } catch (error) {
    if (error instanceof BrokenRecord) return [];
    throw error;
  }
}

function chosenPaths(options: ReadOptions): Paths {
  return Object.fromEntries(roles.map((role) => [role, options[`${role}Column`]]).filter(([, path]) => path));
}

function makePlan(file: string, records: readonly JsonObject[], shape: JsonShape, options: ReadOptions): Plan {
  const keys = [...new Set(records.flatMap((record) => Object.keys(record)))];
  if (keys.length > limits.columns) throw new SenttwiError(`${file}: ${tooManyColumns}`);
  const at = (record: JsonObject, path: string): unknown => (Object.hasOwn(record, path) ? record[path] : undefined);
  const flat = records.map((record) => keys.map((key) => at(record, key)));
  const dotted = Object.values(chosenPaths(options)).filter(
    (path) => columnNamed(keys, path) < 0 && flat.some((values) => valueAt(keys, values, path) !== undefined),
  );
  const columns = [...keys, ...new Set(dotted)];
  const rows = flat.map((values) => [
    ...values,
    ...columns.slice(keys.length).map((path) => valueAt(keys, values, path)),
  ]);
  const fixed = Object.entries(shape.keys ?? {}).map(([role, key]) => [role, columns.indexOf(key)] as const);
  const known = Object.fromEntries(fixed.filter(([, column]) => column >= 0));
  const { layout, dateOrder } = describeTable({ file, columns, rows, known }, "line", options);
  return {
    paths: Object.fromEntries(roles.map((role) => [role, columns[layout[role]] ?? shape.keys?.[role]])),
    dateOrder,
  };
}

/** Adds flat objects to a collector. Neighbours with the same keys share a layout. */
function rowAdder({ paths, dateOrder }: Plan, collector: PostCollector): (row: JsonObject) => void {
  let keys: string[] = [];
  let layout: Layout | undefined;
  return (row) => {
    const next = Object.keys(row);
    if (layout === undefined || next.length !== keys.length || next.some((key, index) => key !== keys[index])) {
      if (next.length > limits.columns) throw new BrokenRecord(tooManyColumns);
      keys = next;
      const dotted = Object.values(paths).filter((path) => path?.includes(".") && !keys.includes(path));
      const columns = [...keys, ...new Set(dotted)];
      const [text, id, time, label] = roles.map((role) =>
        paths[role] === undefined ? -1 : columnNamed(columns, paths[role]),
      );
      layout = { ...collector.origin, columns, text, id, time, label };
    }
    const values = Object.values(row);
    for (let column = keys.length; column < layout.columns.length; column++) {
      values.push(valueAt(keys, values, layout.columns[column]));
    }
    if (values[layout.text] === undefined) {
      throw new BrokenRecord(
        `this record has no ${quote(paths.text ?? "text")}.\nAdd it, or choose another --text-column.`,
      );
    }
    collector.add(layout, values, dateOrder);
  };
}

/** A record as the object that it must be. */
export function asObject(record: unknown): JsonObject {
  if (isObject(record)) return record;
  throw new BrokenRecord("this record is no JSON object.\nMend it or remove it, or name another format with --from.");
}
