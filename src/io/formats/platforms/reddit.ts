import { decodeEntities, platformFormat, textOf } from "./platform-post.js";

const isGone = (text: string): boolean => text === "[deleted]" || text === "[removed]";

/** Comments and submissions of Reddit's dumps. A submission is its title above its text. */
export const reddit = platformFormat({
  name: "reddit",
  consumes: ["created_utc", "body", "title", "selftext"],
  recognises: (record) => "created_utc" in record && ("body" in record || ("title" in record && "selftext" in record)),
  posts(record) {
    const parts = "body" in record ? [textOf(record.body)] : [textOf(record.title), textOf(record.selftext, "")];
    const left = parts.filter((part) => !isGone(part));
    if (left.length === 0) return [];
    return [{ id: record.id, time: record.created_utc, text: decodeEntities(left.join("\n")), record }];
  },
});
