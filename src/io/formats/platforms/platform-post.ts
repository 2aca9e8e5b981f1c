import { BrokenRecord } from "../../collector.js";
import { decodeEntities } from "../../columns/post-text.js";
import { parseTime } from "../../columns/time.js";
import type { ReadOptions } from "../../format.js";
import type { JsonObject, JsonShape } from "../../json/unwrap.js";
import { cellText, isObject } from "../../post.js";

export const notPost = "Records that are not posts (deletions, likes, join notices and the like), left out";

export interface PlatformPost {
  readonly id: unknown;
  readonly time: unknown;
  readonly text: string;
  /** The object whose other fields are passed on. */
  readonly record: JsonObject;
}

interface Platform extends Pick<JsonShape, "name" | "recognises" | "setting"> {
  /** The keys that a post's id, time and text stand for, which are not passed on. */
  readonly consumes: readonly string[];
  /** A string is why the record is left out. */
  readonly posts: (
    record: JsonObject,
    count: (kind: string) => void,
    options: ReadOptions,
  ) => readonly PlatformPost[] | string;
}

/** A platform's records. Their columns are id, time, text and then the record's other fields. */
export function platformShape({ consumes, posts, ...shape }: Platform): JsonShape {
  const toRow = ({ id, time, text, record }: PlatformPost, options: ReadOptions): JsonObject => {
    const named = [options.textColumn, options.idColumn, options.timeColumn, ...(options.fields ?? [])];
    // A time with no zone is left for the options to place.
    const instant = /^\d{4}-\d\d-\d\d([T ][\d:.]+)?$/.test(cellText(time)) ? undefined : parseTime(cellText(time));
    const own = { id, time: instant ?? time, text: text.trim() };
    const isOther = (key: string): boolean =>
      !Object.hasOwn(own, key) && (!consumes.includes(key) || named.includes(key));
    return { ...own, ...Object.fromEntries(Object.entries(record).filter(([key]) => isOther(key))) };
  };
  return {
    ...shape,
    keys: { id: "id", time: "time", text: "text" },
    rows(record, count, options) {
      const found = posts(record, count, options);
      if (typeof found !== "string" && found.length > 0) return found.map((post) => toRow(post, options));
      count(typeof found === "string" ? found : notPost);
      return [];
    },
  };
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

/** The text that a post's HTML shows. */
export function htmlText(html: string): string {
  const text = html.replace(/<br\s*\/?>|<\/(?:p|li|blockquote|pre|h\d)>\s*/gi, "\n").replace(/<[^<>]*>/g, "");
  return decodeEntities(text).trim();
}
