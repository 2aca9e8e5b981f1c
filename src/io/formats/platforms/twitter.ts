import { decodeEntities, removed } from "../../columns/post-text.js";
import type { JsonObject } from "../../json/unwrap.js";
import { cellText, isObject } from "../../post.js";
import { notPost, objectAt, objectsAt, platformShape, textOf } from "./platform-post.js";

// X's tweets, as its APIs, its archive and snscrape give them. A retweet takes its original's text.

export const cutShort = "Posts that the platform cut short";

/** A tweet's text, decoded. An ellipsis where a retweet or a long tweet runs out of room is counted as a cut. */
function tweetText(escaped: string, count: (kind: string) => void, isTruncated = false): string {
  const text = decodeEntities(escaped);
  const endsCut = /…( https?:\S+){0,2}$/.test(text.slice(-200));
  if (isTruncated || (endsCut && (text.startsWith("RT @") || text.length > 250))) count(cutShort);
  return text;
}

/** What a stream sends between tweets. */
const notices = ["delete", "limit", "scrub_geo", "status_withheld", "user_withheld", "disconnect", "warning"];

const isNotice = (record: JsonObject): boolean =>
  notices.some((notice) => isObject(record[notice])) && Object.keys(record).length === 1;

export const twitterV1 = platformShape({
  name: "twitter-v1",
  consumes: ["id_str", "created_at", "full_text", "extended_tweet"],
  recognises: (record) => ("id_str" in record && ("text" in record || "full_text" in record)) || isNotice(record),
  posts(record, count) {
    if (isNotice(record)) return notPost;
    const tweet = isObject(record.retweeted_status) ? record.retweeted_status : record;
    const whole = objectAt(tweet, "extended_tweet").full_text;
    const text =
      typeof whole === "string"
        ? decodeEntities(whole)
        : tweetText(textOf(tweet.full_text, tweet.text), count, tweet.truncated === true);
    return [{ id: record.id_str ?? record.id, time: record.created_at, text, record }];
  },
});

const tweetKeys = ["edit_history_tweet_ids", "referenced_tweets", "note_tweet", "public_metrics", "__twarc"];

const isTweet = (record: JsonObject): boolean =>
  "text" in record &&
  (tweetKeys.some((key) => key in record) || ("author_id" in record && "conversation_id" in record));

const isPage = (record: JsonObject): boolean =>
  ("data" in record || "errors" in record || "meta" in record) && !("text" in record);

/** Pages of API v2 as twarc saves them, or their tweets flattened. */
export const twitterV2 = platformShape({
  name: "twitter-v2",
  consumes: ["created_at", "note_tweet"],
  recognises(record) {
    if (!isPage(record)) return isTweet(record);
    const tweets = objectsAt(record, "data");
    const hasMarks =
      ["__twarc", "includes", "matching_rules"].some((key) => key in record) ||
      "result_count" in objectAt(record, "meta");
    return tweets.some(isTweet) || (hasMarks && tweets.every((tweet) => "text" in tweet && "id" in tweet));
  },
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

/** data/tweets.js of an X archive, and data/note-tweet.js, which has the whole of each long post under another id. */
export const xArchive = platformShape({
  name: "x-archive",
  consumes: ["id_str", "created_at", "full_text", "noteTweetId", "createdAt", "core"],
  recognises: (item) =>
    ((isObject(item.tweet) && "full_text" in item.tweet) || isObject(item.noteTweet) || isObject(item.like)) &&
    Object.keys(item).length === 1,
  posts(item, count, { joinedNotes }) {
    if (isObject(item.noteTweet)) {
      const record = item.noteTweet;
      if (joinedNotes?.noteIds.has(cellText(record.noteTweetId))) return "Notes that were joined to their tweets";
      return [{ id: record.noteTweetId, time: record.createdAt, text: textOf(objectAt(record, "core").text), record }];
    }
    const record = isObject(item.tweet) ? item.tweet : item;
    if (record.id_str === undefined) return notPost;
    if (record.deleted_at !== undefined) return removed;
    const text = joinedNotes?.texts.get(cellText(record.id_str)) ?? tweetText(textOf(record.full_text), count);
    return [{ id: record.id_str, time: record.created_at, text, record }];
  },
});

/** snscrape's and twscrape's tweets. Before 2022 the text was in `content`, and at first there was no `_type`. */
export const snscrape = platformShape({
  name: "snscrape",
  consumes: ["id_str", "date", "rawContent", "renderedContent", "content"],
  recognises: (record) =>
    "renderedContent" in record ||
    (typeof record._type === "string" && record._type.startsWith("snscrape.modules.twitter.")),
  posts(record, count) {
    if (!("date" in record)) return notPost;
    const original = objectAt(record, "retweetedTweet");
    const text = textOf(
      original.rawContent,
      original.content,
      record.rawContent,
      record.content,
      record.renderedContent,
    );
    return [{ id: record.id, time: record.date, text: tweetText(text, count), record }];
  },
});
