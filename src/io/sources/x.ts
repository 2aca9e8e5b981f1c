import { decodeEntities } from "../columns/post-text.js";
import { cellText, isObject, type JsonObject } from "../post.js";
import { marksTest, objectAt, objectsIn } from "./paths.js";
import type { Platform } from "./platform.js";

// X's posts, as its APIs, its archive and snscrape give them.

const isWhole = marksTest(["extended_tweet.full_text|note_tweet.text|note_post.text|whole|core"]);

const tweet: Pick<Platform, "plain" | "isCut"> = {
  // An archive's notes are not escaped.
  plain: (text, record) => ("whole" in record || "core" in record ? text : decodeEntities(text)),
  // An ellipsis marks where a retweet or a long post ran out of room.
  isCut: (text, record) =>
    !isWhole(record) &&
    (record.truncated === true ||
      (/…( https?:\S+){0,2}$/.test(text.slice(-200)) && (text.startsWith("RT @") || text.length > 250))),
};

/** What a stream sends between tweets. */
const streamNotice =
  "delete.status|limit.track|scrub_geo.user_id|status_withheld.id|user_withheld.id|disconnect.code|warning.code";
const hasOneKey = (record: JsonObject): boolean => Object.keys(record).length === 1;

const v2Marks = [
  "edit_history_tweet_ids|edit_history_post_ids|referenced_tweets|referenced_posts|note_tweet|note_post text",
  "public_metrics|__twarc text",
  "conversation_id author_id text",
];
const pageMark = "data|errors|meta __twarc|includes|matching_rules|meta.result_count";
const errorMark = "detail title type|status|errors.0.title|errors.0.message";
const [isV2, hasPageMarks, isError] = [v2Marks, [pageMark], [errorMark]].map(marksTest);

export const xPlatforms: readonly Platform[] = [
  {
    ...tweet,
    name: "x-archive",
    marks: ["tweet.full_text|noteTweet|like"],
    confirms: (item) => hasOneKey(item) && Object.values(item).every(isObject),
    // note-tweet.js has the whole of each long post, under another id.
    unwrap(item, { joinedNotes }) {
      const [record = item] = objectsIn(item.tweet ?? item.noteTweet);
      if (joinedNotes?.noteIds.has(cellText(record.noteTweetId))) return "Notes that were joined to their tweets";
      const whole = joinedNotes?.texts.get(cellText(record.id_str));
      return [whole === undefined ? record : { ...record, whole }];
    },
    isNotice: (record) => (record.id_str ?? record.noteTweetId) === undefined,
    isRemoved: ["deleted_at"],
    text: "whole|full_text|core.text",
    id: "id_str|noteTweetId",
    time: "created_at|createdAt",
    consumes: "core",
  },
  {
    ...tweet,
    name: "snscrape",
    marks: ["renderedContent", "_type=snscrape.modules.twitter.*"],
    isNotice: (record) => !("date" in record),
    isPrivate: ["user.protected=true"],
    original: "retweetedTweet",
    text: "rawContent|content|renderedContent",
    id: "id",
    time: "date",
    author: "user.username",
    consumes: "id_str",
  },
  {
    ...tweet,
    name: "twitter-v1",
    marks: ["id_str text|full_text", streamNotice],
    confirms: (record) => "id_str" in record || hasOneKey(record),
    isNotice: (record) => hasOneKey(record) && Object.values(record).every(isObject),
    isPrivate: ["user.protected=true"],
    original: "retweeted_status",
    text: "extended_tweet.full_text|full_text|text",
    id: "id_str|id",
    time: "created_at",
    author: "user.screen_name",
    consumes: "extended_tweet",
  },
  {
    ...tweet,
    name: "twitter-v2",
    marks: [...v2Marks, pageMark, errorMark, "data"],
    confirms(page) {
      if ("text" in page) return isV2(page);
      if (isError(page)) return !("id" in page) && (+cellText(page.status) >= 400 || /:/.test(cellText(page.type)));
      const posts = objectsIn(page.data);
      return posts.some(isV2) || (hasPageMarks(page) && posts.every((post) => "text" in post && "id" in post));
    },
    // A page has the originals of its retweets apart. twarc's flat form has each inside its reference.
    unwrap(page) {
      if (isError(page) && !("text" in page)) return "Errors of the API, such as too many requests, left out";
      const { tweets, posts = tweets } = objectAt(page, "includes");
      const included = new Map(objectsIn(posts).map((post) => [post.id, post]));
      return objectsIn("text" in page ? page : page.data).map((post) => {
        const references = objectsIn(post.referenced_tweets ?? post.referenced_posts);
        const reference = references.find(({ type }) => type === "retweeted" || type === "reposted");
        return reference ? { ...post, original: included.get(reference.id) ?? reference } : post;
      });
    },
    isPrivate: ["author.protected=true"],
    original: "original",
    text: "note_tweet.text|note_post.text|text",
    id: "id",
    time: "created_at",
    consumes: "note_tweet|note_post|original",
  },
];
