import { isObject } from "../../post.js";
import { decodeEntities, objectAt, platformFormat, textOf } from "./platform-post.js";
import { tweetText } from "./tweet-text.js";

/** What a stream sends between tweets. */
const notices = ["delete", "limit", "scrub_geo", "status_withheld", "user_withheld", "disconnect", "warning"];

const isNotice = (record: object): boolean =>
  Object.keys(record).length === 1 && notices.some((notice) => isObject(Reflect.get(record, notice)));

/** Tweets of API v1.1. A retweet takes its original's text. */
export const twitterV1 = platformFormat({
  name: "twitter-v1",
  consumes: ["id_str", "created_at", "full_text", "extended_tweet"],
  recognises: (record) => ("id_str" in record && ("text" in record || "full_text" in record)) || isNotice(record),
  posts(record, count) {
    if (isNotice(record)) return [];
    const tweet = isObject(record.retweeted_status) ? record.retweeted_status : record;
    const whole = objectAt(tweet, "extended_tweet").full_text;
    const text =
      whole === undefined
        ? tweetText(textOf(tweet.full_text, tweet.text), count, tweet.truncated === true)
        : decodeEntities(textOf(whole));
    return [{ id: record.id_str ?? record.id, time: record.created_at, text, record }];
  },
});
