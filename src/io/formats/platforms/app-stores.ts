import { joinTexts } from "../../columns/post-text.js";
import type { JsonObject } from "../../json/unwrap.js";
import { cellText, isObject } from "../../post.js";
import { notPost, objectAt, objectsAt, platformShape, textOf } from "./platform-post.js";

// The stores' own feeds. What scrapers write is a plain table, with a title and a text.

/** Apple's feed of customer reviews, in which each value is under "label". Its first entry may be the app itself. */
export const appStore = platformShape({
  name: "app-store",
  consumes: ["title", "content", "updated"],
  recognises: (entry) => isObject(entry["im:rating"]) || isObject(entry["im:name"]),
  posts(entry) {
    if (!("im:rating" in entry)) return notPost;
    const plain = (value: unknown): unknown => (isObject(value) ? (value.label ?? value) : value);
    const record = Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, plain(value)]));
    const text = joinTexts([cellText(record.title), textOf(record.content, "")]) ?? "";
    return [{ id: record.id, time: record.updated, text, record }];
  },
});

const userComment = (review: JsonObject): unknown =>
  objectsAt(review, "comments").find((comment) => "userComment" in comment)?.userComment;

/** Reviews of the Google Play Developer API. The developer's answer stands beside the user's comment, and is no post. */
export const googlePlay = platformShape({
  name: "google-play",
  consumes: ["reviewId", "lastModified"],
  recognises: (review) => "reviewId" in review && isObject(userComment(review)),
  posts({ comments, ...review }) {
    const comment = userComment({ comments });
    const record: JsonObject = { ...review, ...(isObject(comment) && comment) };
    // A tab sets an old review's title apart from its body.
    const text = textOf(record.text).replace("\t", "\n");
    return [{ id: record.reviewId, time: objectAt(record, "lastModified").seconds, text, record }];
  },
});
