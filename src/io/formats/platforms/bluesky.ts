import { removed } from "../../columns/post-text.js";
import type { JsonObject } from "../../json/unwrap.js";
import { cellText, isObject } from "../../post.js";
import { notPost, objectAt, type PlatformPost, platformShape, textOf } from "./platform-post.js";

const isEvent = (event: JsonObject): boolean =>
  ("did" in event && "kind" in event) || (event.$type === "message" && isObject(event.payload));

const hasAddress = ({ uri }: JsonObject): boolean => typeof uri === "string" && uri.startsWith("at://");
/** A view has the post in `record`, and the answer to listRecords in `value`. */
const contentOf = (view: JsonObject): JsonObject => objectAt(view, "record" in view ? "record" : "value");
const isGone = (view: JsonObject): boolean =>
  view.notFound === true || view.not_found === true || view.blocked === true;
const isView = (view: JsonObject): boolean => hasAddress(view) && ("text" in contentOf(view) || isGone(view));

/** Jetstream's events, and the API's post views: alone, or in a search, a feed or a thread. */
export const bluesky = platformShape({
  name: "bluesky",
  consumes: ["uri"],
  recognises: (record) => isEvent(record) || isView(record) || (isObject(record.post) && isView(record.post)),
  posts(record, count) {
    if (isEvent(record)) return eventPosts(record);
    // A thread has the posts above this one in `parent`. What a feed has in `reply` is only their context.
    const posts: PlatformPost[] = [];
    for (let item: unknown = record; isObject(item); item = item.parent) {
      const view = isObject(item.post) ? item.post : item;
      if (isGone(view) && item === record) return removed;
      if (isGone(view)) count(removed);
      else posts.unshift(viewPost(view, objectAt(item, "reason")));
    }
    return posts;
  },
});

/** A repost has its own address and time only in newer feeds. Python's client spells keys with underscores. */
function viewPost(view: JsonObject, repost: JsonObject): PlatformPost {
  const { text, createdAt, created_at } = contentOf(view);
  const [id, time] = hasAddress(repost)
    ? [repost.uri, repost.indexedAt ?? repost.indexed_at]
    : [view.uri, createdAt ?? created_at];
  return { id, time, text: textOf(text, ""), record: view };
}

/** Version 2 wraps each event in a message, with the commit's fields in its payload. */
function eventPosts(message: JsonObject): PlatformPost[] | string {
  const event = isObject(message.payload) ? message.payload : message;
  const commit = isObject(event.commit) ? event.commit : event;
  if (commit.operation !== "create" || commit.collection !== "app.bsky.feed.post") return notPost;
  const { createdAt, text } = objectAt(commit, "record");
  const id = `at://${cellText(event.did)}/${commit.collection}/${cellText(commit.rkey)}`;
  return [{ id, time: createdAt, text: textOf(text, ""), record: event }];
}
