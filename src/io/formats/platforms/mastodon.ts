import { cellText, isObject } from "../../post.js";
import { decodeEntities, platformFormat, textOf } from "./platform-post.js";

/** Statuses of Mastodon's API. A boost takes its original's text. */
export const mastodon = platformFormat({
  name: "mastodon",
  consumes: ["created_at", "content", "spoiler_text"],
  recognises: (record) => "content" in record && ("spoiler_text" in record || "reblog" in record),
  posts(record) {
    const { spoiler_text, content } = isObject(record.reblog) ? record.reblog : record;
    return [{ id: record.id, time: record.created_at, text: statusText(spoiler_text, content), record }];
  },
});

/** A content warning, which is plain text, above a status's HTML as text. */
export function statusText(warning: unknown, html: unknown): string {
  const text = textOf(html)
    .replace(/<br\s*\/?>|<\/(?:p|li|blockquote|pre|h\d)>\s*/gi, "\n")
    .replace(/<[^<>]*>/g, "");
  return `${cellText(warning).trim()}\n${decodeEntities(text).trim()}`;
}
