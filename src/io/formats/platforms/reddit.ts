import { decodeEntities, joinTexts, removed } from "../../columns/post-text.js";
import { platformShape, textOf } from "./platform-post.js";

/** Comments and submissions, of the dumps or of the API's listings. A submission is its title above its text. */
export const reddit = platformShape({
  name: "reddit",
  consumes: ["created_utc", "body", "title", "selftext"],
  recognises: (record) =>
    ("created_utc" in record && ("body" in record || ("title" in record && "selftext" in record))) ||
    (record.kind === "more" && "data" in record),
  posts(record) {
    if (record.kind === "more") return 'Links to "more comments" that the file lacks';
    // A comment has a body. Beside it, a title is its thread's, unless a script has put a submission's text there.
    const isComment =
      typeof record.body === "string" &&
      !("selftext" in record && !record.body) &&
      ("parent_id" in record || "link_id" in record || !("title" in record));
    const parts = isComment ? [record.body] : [record.title, record.selftext || record.body];
    const text = joinTexts(parts.map((part) => textOf(part, "")));
    return text === undefined
      ? removed
      : [{ id: record.id, time: record.created_utc, text: decodeEntities(text), record }];
  },
});
