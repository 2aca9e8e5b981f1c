import { isObject } from "../../post.js";
import { objectAt, platformFormat, textOf } from "./platform-post.js";
import { tweetText } from "./tweet-text.js";

/** data/tweets.js of an X archive, or data/note-tweet.js, which has the whole of each long post under another id. */
export const xArchive = platformFormat({
  name: "x-archive",
  prefix: /^\s*window\.YTD\.[\w.]+\s*=/,
  consumes: ["id_str", "created_at", "full_text", "noteTweetId", "createdAt", "core"],
  recognises: () => true,
  posts(item, count) {
    if (isObject(item.noteTweet)) {
      const record = item.noteTweet;
      return [{ id: record.noteTweetId, time: record.createdAt, text: textOf(objectAt(record, "core").text), record }];
    }
    const record = isObject(item.tweet) ? item.tweet : item;
    if (record.id_str === undefined) return [];
    return [{ id: record.id_str, time: record.created_at, text: tweetText(textOf(record.full_text), count), record }];
  },
});
