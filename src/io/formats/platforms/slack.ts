import { decodeEntities, removed } from "../../columns/post-text.js";
import { cellText } from "../../post.js";
import { notPost, platformShape, textOf } from "./platform-post.js";

/** The subtypes that somebody wrote. The dozens of others tell of joins, topics, pins, edits and calls. */
const written = /^(|thread_broadcast|reply_broadcast|me_message|bot_message|file_share|file_comment)$/;

/** Messages of a Slack export or of its API. `ts` is both a message's id and its time. */
export const slack = platformShape({
  name: "slack",
  consumes: ["ts"],
  recognises: (record) => record.type === "message" && "ts" in record,
  posts(record) {
    const subtype = cellText(record.subtype);
    if (!written.test(subtype)) return subtype === "tombstone" || subtype === "message_deleted" ? removed : notPost;
    // <@U12>, <#C34|general>, <!here> and <https://example.com|a link>.
    const text = textOf(record.text, "").replace(
      /<([@#!]?)([^<>|]*)(?:\|([^<>]*))?>/g,
      (_, mark: string, target: string, shown?: string) =>
        mark === "!" ? shown || `@${target}` : mark + (shown || target),
    );
    return [{ id: record.ts, time: record.ts, text: decodeEntities(text), record }];
  },
});
