import { decodeHTMLStrict } from "entities/decode";
import { BrokenRecord } from "../../collector.js";
import { parseTime } from "../../columns/time.js";
import type { Format, ReadOptions } from "../../format.js";
import { asObject, type JsonObject, type JsonShape, jsonFormat } from "../../json/json-records.js";
import { cellText, isObject } from "../../post.js";

/** The kinds that the summary counts. */
export const notPost = "Records that are not posts (deletions, likes and the like), left out";
export const cutShort = "Posts that the platform cut short";

export interface PlatformPost {
  readonly id: unknown;
  readonly time: unknown;
  readonly text: string;
  /** The object whose other fields are passed on. */
  readonly record: JsonObject;
}

interface Platform extends Pick<JsonShape, "name" | "prefix" | "within"> {
  /** The keys that a post's id, time and text stand for, which are not passed on. */
  readonly consumes: readonly string[];
  recognises(record: JsonObject): boolean;
  posts(record: JsonObject, count: (kind: string) => void): readonly PlatformPost[];
}

/** A platform's export. Its columns are id, time, text and then the record's other fields. */
export function platformFormat(platform: Platform): Format {
  const toRow = ({ id, time, text, record }: PlatformPost, options: ReadOptions): JsonObject => {
    const named = [options.textColumn, options.idColumn, options.timeColumn, ...(options.fields ?? [])];
    const own = { id, time: parseTime(cellText(time)) ?? time, text: text.trim() };
    const isOther = (key: string): boolean =>
      !Object.hasOwn(own, key) && (!platform.consumes.includes(key) || named.includes(key));
    return { ...own, ...Object.fromEntries(Object.entries(record).filter(([key]) => isOther(key))) };
  };
  return jsonFormat({
    ...platform,
    keys: { id: "id", time: "time", text: "text" },
    recognises: (record) => isObject(record) && platform.recognises(record),
    rows(record, count, options) {
      const posts = platform.posts(asObject(record), count);
      if (posts.length === 0) count(notPost);
      return posts.map((post) => toRow(post, options));
    },
  });
}

/** The object under a key; an empty one if there is none. */
export function objectAt(record: JsonObject, key: string): JsonObject {
  const value = record[key];
  return isObject(value) ? value : {};
}

/** The objects in the array under a key, or the one object there. */
export function objectsAt(record: JsonObject, key: string): JsonObject[] {
  return [record[key]].flat().filter(isObject);
}

/** The first of some fields that is there, which must be a text. */
export function textOf(...fields: readonly unknown[]): string {
  const text = fields.find((field) => field !== undefined && field !== null);
  if (typeof text === "string") return text;
  throw new BrokenRecord(
    "this record has no text where its format keeps it.\nRemove it, or read the file with --from json.",
  );
}

/** Decodes entities once. Only those with a semicolon count, so that "&copy=1" in a link stays. */
export function decodeEntities(text: string): string {
  return text.includes("&") ? decodeHTMLStrict(text) : text;
}
