import type { Source } from "../bytes/source.js";
import { isProse, isTextName } from "../columns/columns.js";
import type { Format, ReadOptions } from "../format.js";
import { asObject, isJsonLines, jsonFormat, sampleRecords } from "../json/json-records.js";
import { jsonCutter } from "../json/json-text.js";
import { isObject } from "../post.js";

const records = jsonFormat({
  name: "json",
  within,
  recognises: (record) => isObject(record) || typeof record === "string",
  rows: (record) => [typeof record === "string" ? { text: record } : asObject(record)],
});

/** Objects with any keys, or bare strings: as JSON Lines, in an array, or in an array under one key. */
export const json: Format = {
  ...records,
  recognises: (source, options) =>
    ["json", "jsonl", "ndjson"].includes(source.extension) ||
    isJsonLines(source) ||
    /^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:|^\s*\[\s*\]\s*$/.test(source.sample) ||
    (/^\s*\[\s*"[^\n]*"\s*[,\]]\s*($|")/.test(source.sample) && records.recognises(source, options)),
};

export const jsonl: Format = { ...json, name: "jsonl" };

/** The key of the posts in a file such as {"count": 2, "posts": […]}. */
function within(source: Source, { textColumn }: ReadOptions): string | undefined {
  const hasText = (record: unknown): boolean =>
    isObject(record) &&
    Object.entries(record).some(([key, value]) =>
      textColumn
        ? textColumn.split(".")[0] === key || textColumn === key
        : isTextName(key) && typeof value === "string",
    );
  if (!/^\s*\{/.test(source.sample)) return undefined;
  const outer = sampleRecords(source, jsonCutter({})).filter(isObject);
  const hasProse = (record: object): boolean =>
    Object.values(record).some((value) => typeof value === "string" && isProse(value));
  if (outer.length > 1 ? outer.some((record) => hasText(record) || hasProse(record)) : outer.some(hasText))
    return undefined;
  const keys = [...source.sample.matchAll(/"([\w -]{1,100})"\s*:\s*\[\s*\{/g)].map(([, key]) => key);
  return [...new Set(keys)]
    .slice(0, 10)
    .find((key) => sampleRecords(source, jsonCutter({ within: key })).some(hasText));
}
