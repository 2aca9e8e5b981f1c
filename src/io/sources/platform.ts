import { joinTexts, notPost, removed } from "../columns/post-text.js";
import { parseTime } from "../columns/time.js";
import type { ReadOptions } from "../format.js";
import type { JsonShape } from "../json/unwrap.js";
import type { Count } from "../notices.js";
import { BrokenRecord, cellText, isObject, type JsonObject } from "../post.js";
import { type Field, fieldReader, type Marks, marksTest } from "./paths.js";

export const cutShort = "Posts that the platform cut short";

/** How to recognise a platform's JSON records, and where the parts of a post are in them. */
export interface Platform extends Pick<JsonShape, "name" | "wrapperSetting" | "fileSetting"> {
  readonly marks: readonly string[];
  /** What marks cannot say. It is asked only of a record that has them. */
  readonly confirms?: (item: JsonObject) => boolean;
  /** The records inside one that has the marks, where that is not itself the record; or why it is left out. */
  readonly unwrap?: (item: JsonObject, options: ReadOptions) => JsonObject[] | string;
  readonly isNotice?: Marks;
  readonly isRemoved?: Marks;
  readonly isPrivate?: Marks;
  /** Where a repost has the post that gives it its text and title. */
  readonly original?: string;
  readonly text: Field;
  readonly title?: Field;
  readonly id?: string;
  readonly time: Field;
  readonly author?: string;
  /** Further keys that are not passed on. Those that the paths above name alone never are. */
  readonly consumes?: string;
  /** Undoes the platform's markup. */
  readonly plain?: (text: string, original: JsonObject) => string;
  readonly isCut?: (text: string, original: JsonObject) => boolean;
  /** The texts that the platform wrote itself. */
  readonly noticeText?: RegExp;
}

/** A platform's records as rows: id, time, text, and then the record's other fields. */
export function shapeOf(platform: Platform): JsonShape {
  const { unwrap = (item) => [item], plain = (text) => text } = platform;
  const { marks, isNotice: notices, isRemoved: removals, isPrivate: privates } = platform;
  const [hasMarks, isNotice, isRemoved, isPrivate] = [marks, notices, removals, privates].map(marksTest);
  const recognises = (item: JsonObject): boolean => hasMarks(item) && platform.confirms?.(item) !== false;
  const [textOf, titleOf, idOf, timeOf, authorOf, originalOf] = (
    ["text", "title", "id", "time", "author", "original"] as const
  ).map((role) => fieldReader(platform[role]));
  const consumed = (["text", "title", "id", "time", "consumes"] as const)
    .flatMap((role) => (typeof platform[role] === "string" ? platform[role].split("|") : []))
    .concat("id", "time", "text");

  function rowOf(record: JsonObject, count: Count, options: ReadOptions): JsonObject | string {
    if (isRemoved(record)) return removed;
    if (isNotice(record)) return notPost;
    const inner = originalOf(record);
    const original = isObject(inner) && textOf(inner) !== undefined ? inner : record;
    const written = textOf(original) ?? "";
    if (typeof written !== "string") throw noText();
    const body = plain(written, original);
    const text = (platform.title ? joinTexts([cellText(titleOf(original)).trim(), body]) : body)?.trim();
    if (text === undefined) return removed;
    if (platform.noticeText?.test(text)) return notPost;
    if (platform.isCut?.(text, original)) count(cutShort);
    const [time, author] = [timeOf(record), authorOf(record)];
    // A time with no zone is left for the options to place.
    const instant = /^\d{4}-\d\d-\d\d([T ][\d:.]+)?$/.test(cellText(time)) ? undefined : parseTime(cellText(time));
    const own = { id: idOf(record), time: instant ?? time, text };
    const named = [options.textColumn, options.idColumn, options.timeColumn, ...(options.fields ?? [])];
    const isOther = (key: string): boolean => !consumed.includes(key) || (named.includes(key) && !(key in own));
    return {
      ...(platform.id ? own : { time: own.time, text }),
      ...Object.fromEntries(Object.entries(record).filter(([key]) => isOther(key))),
      ...(author !== undefined && !("author" in record) && { author }),
      ...(isPrivate(record) && { visibility: "private" }),
    };
  }

  return {
    ...platform,
    recognises,
    tellingKeys: marks.flatMap((mark) => mark.split(/[ =]/)[0].split("|")).map((path) => path.split(".")[0]),
    keys: { id: "id", time: "time", text: "text" },
    rows(item, count, options, setting) {
      if (options.from !== undefined && !recognises(item) && textOf(item) === undefined) throw noText();
      const records = unwrap(item, options);
      const rows = typeof records === "string" ? [records] : records.map((record) => rowOf(record, count, options));
      for (const row of rows.length > 0 ? rows : [notPost]) if (typeof row === "string") count(row);
      return rows.filter(isObject).map((row) => (setting ? { ...row, ...setting } : row));
    },
  };
}

const noText = (): Error =>
  new BrokenRecord("this record has no text where its format keeps it.\nRemove it, or read the file with --from json.");
