import { quote } from "../../errors.js";
import { oncePer, remembered } from "../../text/remembered.js";
import type { Input } from "../bytes/bytes.js";
import { plainName, valueAt } from "../columns/columns.js";
import { isProse, isSureTextName, isTextName } from "../columns/names.js";
import type { ReadOptions } from "../format.js";
import type { Count } from "../notices.js";
import { isObject, type JsonObject, type Roles, type Setting } from "../post.js";

// Tells the records of posts from the objects that are wrapped around them.

export const noText = "Records with no text, left out";

/** A kind of JSON record, such as one platform's. */
export interface JsonShape {
  readonly name: string;
  /** A record of this shape has one of these keys. Without them, every record is tried. */
  readonly tellingKeys?: readonly string[];
  readonly recognises: (record: JsonObject) => boolean;
  /** The roles' keys in what `rows` gives, where they are fixed. */
  readonly keys?: Partial<Record<keyof Roles, string>>;
  /** The key of a prediction, which `rows` leaves out unless it is asked for. */
  readonly predicted?: string;
  /** What a wrapper says of the records at a dotted `path` from the top of the file, if it is this shape's wrapper. */
  readonly wrapperSetting?: (wrapper: JsonObject, path: string) => Setting | undefined;
  /** What a file's place in its export, or its first records, say of all its records. */
  readonly fileSetting?: (
    input: Input,
    records: unknown[],
    options: ReadOptions,
  ) => Setting | Promise<Setting | undefined>;
  /** A flat object for each post of a record. */
  rows(record: JsonObject, count: Count, options: ReadOptions, setting?: Setting): readonly JsonObject[];
}

export interface Search {
  /** The shapes that a record may have. The first that recognises it reads it. */
  readonly shapes: readonly JsonShape[];
  readonly textColumn?: string;
}

export interface Found {
  readonly record: JsonObject;
  /** Not set for a record of no known shape. */
  readonly shape?: JsonShape;
}

/** A list of posts under one of these keys is what the file is about, whatever stands beside it. */
const payloadKey =
  /^(data|items|results?|records|rows|hits|posts|tweets|statuses|messages|reviews|feedback|entries|articles)$/;
/** Under these keys, a post has further posts. */
const repliesKey = /^(children|answers|responses)$|(^|_|[a-z](?=[RC]))([Rr]eplies|[Cc]omments)$|_comment$/;
/** What stands under these keys may have a text, but is no post. */
const asideKey =
  /^(errors?|warnings?|(\w+_)?meta(data)?|links|context|schema|includes|(extended_)?entities|(hash)?tags|attachments|media|users?|authors?|accounts|annotations|predictions|spans|tokens|translations|choices|options|participants|threadgate|(user|developer)_comment)$/;
/** A wrapper has these as often as a post. */
const statusKey = /^(message|status|response)$/;
/** What tells a post from a wrapper that has a text too. */
const ownKey = /^((\w+_)?id|cid|user(_?name)?|author|from|created\w*|date|time(stamp)?|label|rating)$/;

export const isAside: (key: string) => boolean = remembered((key) => asideKey.test(plainName(key)), 5000);
const isReplies = (key: string): boolean => repliesKey.test(key) && !isAside(key);
export const holdsPosts: (key: string) => boolean = remembered(
  (key) => payloadKey.test(key) || isReplies(key) || (key.endsWith("s") && isSureTextName(key)),
  5000,
);

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;
const shapesByKey = oncePer((shapes: Search["shapes"]) =>
  remembered((key) => [...shapes.keys()].filter((index) => shapes[index].tellingKeys?.includes(key) !== false), 5000),
);

/** Only the shapes that a record's keys point to are tried, so that no record pays for the number of platforms. */
function shapeOf(record: JsonObject, { shapes }: Search): JsonShape | undefined {
  const shapesWith = shapesByKey(shapes);
  let first = shapes.length;
  for (const key in record) {
    for (const index of shapesWith(key)) if (index < first && shapes[index].recognises(record)) first = index;
  }
  return shapes.at(first);
}

/** How plainly an object has a text of its own: not at all, perhaps, under a text's name, or surely. */
const [none, prose, named, sure] = [0, 1, 2, 3];

export function isTextKey(key: string, { textColumn }: Search): boolean {
  return textColumn === undefined ? isSureTextName(key) : plainName(key) === plainName(textColumn);
}

const hasOwnMarks = (record: JsonObject): boolean => Object.keys(record).some((key) => ownKey.test(plainName(key)));
const isSuccess = (text: string): boolean => /^(ok|success\w*|found|done)\W*$/i.test(text);

function textEvidence(record: JsonObject, search: Search): number {
  let evidence = none;
  for (const [key, value] of Object.entries(record)) {
    if (typeof value !== "string" && !(value === null && key === (search.textColumn ?? "text"))) continue;
    const isStatus =
      statusKey.test(plainName(key)) && (isSuccess(value ?? "") || !(hasOwnMarks(record) || "replies" in record));
    if (isTextKey(key, search) && !isStatus) return sure;
    if (isTextName(key) || isTextKey(key, search)) evidence = named;
    else if (evidence === none && isProse(value ?? "")) evidence = prose;
  }
  return evidence;
}

/** An object's own texts, by their keys. */
const textsOf = (record: JsonObject, search: Search): [string, string][] =>
  Object.entries(record).flatMap(([key, value]) => {
    if (typeof value !== "string" || value === "" || isSuccess(value)) return [];
    return isTextKey(key, search) || (isProse(value) && isTextName(key)) ? [[key, value]] : [];
  });

/** A wrapper's own text is no post, and is counted. */
export const wrapperNotices = (wrapper: JsonObject, search: Search): string[] =>
  textsOf(wrapper, search).map(([key]) => `Texts above a list of posts, under ${quote(key)}, left out`);

/** The objects with a text that a member of a post has. Pieces of the post's own text, such as sentences, are none. */
function innerPosts(record: JsonObject, key: string, search: Search): JsonObject[] {
  const own = textsOf(record, search).join();
  const isPost = (item: JsonObject): boolean =>
    textsOf(item, search).some(([name, text]) => isTextKey(name, search) && !own.includes(text));
  return [record[key]].flat().filter(isObject).filter(isPost);
}

/** Whether an object with a sure text is yet no post: a caption above its comments, or a query above its results. */
function headsList(record: JsonObject, key: string, search: Search): boolean {
  if (isReplies(key)) {
    const isCaption = search.textColumn === undefined && typeof record.caption === "string" && !("text" in record);
    return isCaption && !("label" in record) && holdsReplies(record, key, search);
  }
  const posts = Array.isArray(record[key]) && !("label" in record) ? innerPosts(record, key, search) : [];
  if (hasOwnMarks(record)) return payloadKey.test(key) && posts.some(hasOwnMarks);
  return posts.length > (payloadKey.test(key) ? 0 : 1) || posts.some(hasOwnMarks);
}

const holdsReplies = (record: JsonObject, key: string, search: Search): boolean =>
  kindOf({ [key]: record[key] }, search) === "wrapper" && postsIn(record[key], key, search, () => {}).length > 0;

/** What an object is: a wrapper around posts of at least some evidence, or else how plainly it is a post. */
function kindOf(record: JsonObject, search: Search, needed = prose): "wrapper" | number {
  if (shapeOf(record, search)) return Number.POSITIVE_INFINITY;
  const own = textEvidence(record, search);
  const members = Object.entries(record).filter(([key, value]) => isNested(value) && !isAside(key));
  let [best, posts] = [own, 0];
  for (const [key, value] of members) {
    if (own === sure && headsList(record, key, search)) return "wrapper";
    if (own === sure && (Array.isArray(value) || !payloadKey.test(key))) continue;
    // What has a text of its own is a wrapper only around plainer posts.
    const least = own === none || payloadKey.test(key) ? needed : named;
    if (isObject(value)) {
      const kind = kindOf(value, search, least);
      if (kind === "wrapper" || kind > sure || (kind === sure && own === named && payloadKey.test(key)))
        return "wrapper";
      // A post may keep its text one step down, as in {"id": 1, "review": {"body": "…"}}.
      best = Math.max(best, kind);
      if (kind >= (/\d/.test(key) ? prose : sure)) posts++;
      continue;
    }
    const items = value as unknown[];
    const isPost = (item: unknown): boolean => {
      if (!isObject(item))
        return Array.isArray(item) ? item.some(isPost) : own === none && typeof item === "string" && holdsPosts(key);
      const kind = kindOf(item, search, least);
      return kind === "wrapper" || kind >= least;
    };
    const isEmptyPage =
      items.length === 0 &&
      holdsPosts(key) &&
      !("label" in record) &&
      !(own > none && isReplies(key) && hasOwnMarks(record));
    if (items.some(isPost) || isEmptyPage) return "wrapper";
  }
  // Posts may be kept by their ids, or by a DataFrame's index.
  return posts > 1 && members.length === Object.keys(record).length ? "wrapper" : best;
}

/** What a value in a wrapper is. An item of a list has no `key`. */
export function roleOf(record: JsonObject, key: string | undefined, search: Search): "wrapper" | "post" | "other" {
  const kind = kindOf(record, search);
  if (kind === "wrapper") return kind;
  return kind >= (key === undefined || /\d/.test(key) ? prose : sure) ? "post" : "other";
}

/** The records in a value, in order: the value itself and its replies, or whatever it is wrapped around. */
export function recordsIn(value: unknown, search: Search, count: Count): Found[] {
  if (typeof value === "string") return [{ record: { text: value } }];
  if (Array.isArray(value)) return postsIn(value, "", search, count);
  if (!isObject(value)) return [];
  const shape = shapeOf(value, search);
  const members = Object.keys(value).filter((key) => isNested(value[key]) && !isAside(key));
  // Most records are plainly one post, and are spared the search.
  const hasText = shape !== undefined || typeof value[search.textColumn ?? "text"] === "string";
  const isFlat = (key: string): boolean => {
    const member = value[key] as JsonObject;
    return !holdsPosts(key) && !Object.keys(member).some((name) => isNested(member[name]) || isTextKey(name, search));
  };
  if (members.every((key) => hasText && isFlat(key))) return [{ record: value, shape }];
  if (shape === undefined && kindOf(value, search) === "wrapper") {
    wrapperNotices(value, search).forEach(count);
    const found = members.flatMap((key) => postsIn(value[key], key, search, count));
    // An empty page is nothing to tell of, but this may be a post that lacks its text.
    if (found.length === 0 && "id" in value) count(noText);
    return found;
  }
  // GraphQL has each post, with its replies, alone under "node".
  if (!shape && isObject(value.node) && Object.keys(value.node).some(isReplies))
    return recordsIn(value.node, search, count);
  // In a labelled file, comments are those of whoever gave the label.
  const threads = members.filter(
    (key) => isReplies(key) && !("label" in value) && kindOf({ [key]: value[key] }, search) === "wrapper",
  );
  const replies = threads.flatMap((key) => postsIn(value[key], key, search, count));
  const unread = shape || textEvidence(value, search) < sure ? [] : members.filter((key) => !threads.includes(key));
  for (const key of unread.filter((each) => innerPosts(value, each, search).length > 0)) {
    count(`Posts with further texts under ${quote(key)}, which were not read`);
  }
  if (replies.length === 0) return [{ record: value, shape }];
  const own = Object.entries(value).filter(([key]) => !threads.includes(key));
  return [{ record: Object.fromEntries(own), shape }, ...replies];
}

function postsIn(member: unknown, key: string, search: Search, count: Count): Found[] {
  if (isObject(member)) return roleOf(member, key, search) === "other" ? [] : recordsIn(member, search, count);
  return (member as unknown[]).flatMap((item) => {
    if (!isObject(item)) return Array.isArray(item) || holdsPosts(key) ? recordsIn(item, search, count) : [];
    if (roleOf(item, undefined, search) !== "other") return recordsIn(item, search, count);
    count(noText);
    return [];
  });
}

/** Records of no known shape, as they are. With a dotted path, any record that has something there. */
export function plainShape(path?: string): JsonShape {
  return {
    name: "json",
    recognises: (record) =>
      path?.includes(".") === true && valueAt(Object.keys(record), Object.values(record), path) !== undefined,
    rows: (record) => [record],
  };
}
