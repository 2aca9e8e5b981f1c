import { type Cutter, cutSample, cutSource, lineCutter, type MarkedText, spanReader } from "../bytes/cut.js";
import type { Start } from "../bytes/source.js";
import { isSettledTable } from "../columns/table.js";
import type { Format, ReadOptions } from "../format.js";
import { jsonCutter, scriptPrefix } from "../json/json-cutter.js";
import { describeRecords, type Plan, rowAdder } from "../json/json-rows.js";
import { parseJson, tryParseJson } from "../json/json-text.js";
import { type JsonShape, plainShape, recordsIn, roleOf, type Search } from "../json/unwrap.js";
import type { Count } from "../notices.js";
import { BrokenRecord, isObject, type JsonObject } from "../post.js";
import { platforms } from "../sources/index.js";
import { results } from "./results.js";

/** This many records show a file's columns. */
const sampledRecords = 200;
const plain = plainShape();
const shapes = [results, ...platforms];

/** Objects or bare strings: as JSON Lines, in an array, or inside any wrapper. Each is read by its own shape. */
export const json: Format<MarkedText & { readonly plan?: Plan }> = {
  name: "json",
  recognises: (start) =>
    ["json", "jsonl", "ndjson"].includes(start.extension) ||
    isJsonLines(start) ||
    scriptPrefix.test(start.sample) ||
    /^\s*(\[\s*){0,2}\{\s*"[^"\n]*"\s*:|^\s*\[\s*\]\s*$/.test(start.sample) ||
    (/^\s*\[\s*"[^\n]*"\s*[,\]]\s*($|")/.test(start.sample) &&
      !recordsAt(cutSample(start, jsonCutter({ shapes: [] }))).next().done),
  isSettled(start, options) {
    const records = [...recordsAt(cutSample(start, cutterFor(start, options)))];
    const plan = makePlan(start.file, records, options);
    return plan === undefined
      ? records.length > 0 && isJsonLines(start)
      : isSettledTable(plan.layout, plan.rows, options);
  },
  async *parts(source, options) {
    let plan: Plan | undefined;
    let isWrapped = false;
    const cutter = cutterFor(source, options, () => void (isWrapped = true));
    for await (const part of cutSource(source, cutter)) {
      const made = plan ? undefined : makePlan(source.file, recordsAt(part), options);
      if (made) {
        const shape = shapes.find(({ name }) => name === made.format);
        const setting = await shape?.fileSetting?.(source, [...recordsAt(part)], options);
        plan = { format: made.format, layout: made.layout, isWrapped, setting };
      }
      yield { ...part, plan, found: plan };
    }
  },
  read(part, collector, options) {
    const { plan, settings } = part;
    const nextSpan = spanReader(part);
    const search = searchFor(options);
    const count = (kind: string): void => collector.count(kind);
    const add = rowAdder(plan, collector, options);
    let next = 0;
    return () => {
      const setting = settings?.[next++] ?? plan?.setting;
      for (const [record, shape] of shapedRecords(parseJson(nextSpan()), search, options, count)) {
        for (const row of shape.rows(record, count, options, setting)) add(row, shape);
      }
    };
  },
};

/** The names by which `--from` asks for plain objects, or for one shape alone. */
export const namedJson: readonly Format[] = ["jsonl", ...shapes.map(({ name }) => name)].map((name) => ({
  ...json,
  name,
  recognises: () => false,
}));

function searchFor({ from, textColumn }: ReadOptions): Search {
  const atPath = textColumn?.includes(".") ? [plainShape(textColumn)] : [];
  if (from === undefined) return { shapes: [results, ...atPath, ...platforms], textColumn };
  const named = shapes.filter(({ name }) => name === from);
  return { shapes: named.length > 0 ? named : atPath, textColumn };
}

function shapedRecords(value: unknown, search: Search, { from }: ReadOptions, count: Count): [JsonObject, JsonShape][] {
  if (typeof value !== "string" && (typeof value !== "object" || value === null)) {
    throw new BrokenRecord("this record is no JSON object.\nMend it or remove it, or name another format with --from.");
  }
  const fallback = from === undefined ? plain : (search.shapes[0] ?? plain);
  return recordsIn(value, search, count).map(({ record, shape = fallback }) => [record, shape]);
}

/** Whether each line is an object. The first may be broken, as when a stream is joined midway. */
function isJsonLines({ sample, newline }: Start): boolean {
  const [first, second = ""] = sample
    .trimStart()
    .split(newline, 2)
    .map((line) => line.trimEnd());
  const isRecord = (line: string): boolean => /^\{\s*"/.test(line) && line.endsWith("}");
  return isRecord(first) || (isRecord(second) && !first.endsWith("[") && !first.startsWith("["));
}

/** Lines are cut with no look inside, and a broken one costs no other. */
function cutterFor(start: Start, options: ReadOptions, onWrapper?: () => void): Cutter {
  const search = searchFor(options);
  const lines = lineCutter(start.newline, "skip");
  if (!isJsonLines(start)) return jsonCutter(search, onWrapper);
  const [first, second] = recordsAt(cutSample({ ...start, isWhole: true }, lines));
  const isWrapper = isObject(first)
    ? roleOf(first, undefined, search) === "wrapper"
    : second === undefined && /^.{0,9999}\[\s*\{/.test(start.sample);
  return isWrapper ? jsonCutter(search, onWrapper) : lines;
}

/** The records of a part that can be parsed. */
function* recordsAt(part: { text: string; marks: ArrayLike<number> }): Generator<unknown> {
  const nextSpan = spanReader(part);
  for (let left = part.marks.length / 2; left > 0; left--) {
    const record = tryParseJson(nextSpan());
    if (record !== undefined) yield record;
  }
}

function makePlan(
  file: string,
  records: Iterable<unknown>,
  options: ReadOptions,
): (Omit<Plan, "isWrapped"> & { rows: unknown[][] }) | undefined {
  const search = searchFor(options);
  const found: [JsonObject, JsonShape][] = [];
  for (const record of records) {
    if (found.length >= sampledRecords) break;
    try {
      for (const [inner, shape] of shapedRecords(record, search, options, () => {})) {
        for (const row of shape.rows(inner, () => {}, options)) found.push([row, shape]);
      }
    } catch (error) {
      // It is met again, with its place.
      if (!(error instanceof BrokenRecord)) throw error;
    }
  }
  const shape = (found.find(([, { keys }]) => keys !== undefined) ?? found[0])?.[1];
  if (shape === undefined) return undefined;
  const rows = found
    .filter(([, { name }]) => name === shape.name)
    .slice(0, sampledRecords)
    .map(([row]) => row);
  return { format: shape.name, ...describeRecords(file, rows, shape, options) };
}
