import type { JsonObject } from "../../json/json-records.js";
import { decodeEntities, objectAt, objectsAt, platformFormat, textOf } from "./platform-post.js";
import { tweetText } from "./tweet-text.js";

const tweetKeys = ["edit_history_tweet_ids", "referenced_tweets", "note_tweet", "public_metrics", "__twarc"];

const isTweet = (record: JsonObject): boolean =>
  "text" in record &&
  (tweetKeys.some((key) => key in record) || ("author_id" in record && "conversation_id" in record));

const isPage = (record: JsonObject): boolean =>
  !("text" in record) && ["data", "errors", "meta"].some((key) => key in record);

/** Pages of API v2 as twarc saves them, or their tweets flattened. A retweet takes its original's text. */
export const twitterV2 = platformFormat({
  name: "twitter-v2",
  consumes: ["created_at", "note_tweet"],
  recognises: (record) =>
    isTweet(record) ||
    (isPage(record) &&
      (["__twarc", "includes", "matching_rules"].some((key) => key in record) ||
        "result_count" in objectAt(record, "meta") ||
        objectsAt(record, "data").some(isTweet))),
  posts(page, count) {
    const included = new Map(objectsAt(objectAt(page, "includes"), "tweets").map((tweet) => [tweet.id, tweet]));
    return (isPage(page) ? objectsAt(page, "data") : [page]).map((record) => {
      const reference = objectsAt(record, "referenced_tweets").find(({ type }) => type === "retweeted");
      const original = reference && (included.get(reference.id) ?? reference);
      const tweet = original?.text === undefined ? record : original;
      const note = objectAt(tweet, "note_tweet").text;
      const text = note === undefined ? tweetText(textOf(tweet.text), count) : decodeEntities(textOf(note));
      return { id: record.id, time: record.created_at, text, record };
    });
  },
});
