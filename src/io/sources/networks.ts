import { decodeEntities, notPost } from "../columns/post-text.js";
import { cellText, isObject, type JsonObject } from "../post.js";
import { mastodonText, withoutMetaEscapes, youtubeText } from "./markup.js";
import { marksTest, objectAt, objectsIn } from "./paths.js";
import type { Platform } from "./platform.js";

const skyEvents = ["did kind", "$type=message payload"];
const isSkyEvent = marksTest(skyEvents);
const goneFromSky = "notFound|not_found|blocked=true";
const skyViews = ["uri=at://.* record.text|value.text", `uri=at://.* ${goneFromSky}`];

/** Jetstream's events, which version 2 wraps in a message; or the API's views, alone or in a feed or a thread. */
function skyRecords(item: JsonObject): JsonObject[] {
  if (isSkyEvent(item)) {
    const [event = item] = objectsIn(item.payload);
    const [{ operation, collection, rkey } = event] = objectsIn(event.commit);
    const uri = `at://${[event.did, collection, rkey].map(cellText).join("/")}`;
    return operation === "create" && collection === "app.bsky.feed.post" ? [{ ...event, uri }] : [];
  }
  // A thread has the posts above this one in `parent`. What a feed has in `reply` is only their context.
  const above = objectsIn(item.parent).flatMap(skyRecords);
  const [view = item] = objectsIn(item.post);
  // A repost has its own address and time only in newer feeds. Python's client spells keys with underscores.
  const { uri, indexed_at, indexedAt = indexed_at } = objectAt(item, "reason");
  return [...above, uri === undefined ? view : { ...view, uri, repostedAt: indexedAt }];
}

/** What Mastodon's API calls the audience that ActivityPub spells out. */
function visibilityOf({ to, cc }: JsonObject): string | null {
  const has = (audience: unknown, pattern: RegExp): boolean =>
    [audience].flat().some((name) => pattern.test(cellText(name)));
  const everyone = /^(https:\/\/www\.w3\.org\/ns\/activitystreams#|as:)?Public$/;
  if (to === undefined && cc === undefined) return null;
  if (has(to, everyone) || has(cc, everyone)) return has(to, everyone) ? "public" : "unlisted";
  return has(to, /\/followers$/) ? "private" : "direct";
}

/** Beside a comment's body, a title is its thread's, unless a script has put a submission's text there. */
const isRedditComment = (record: JsonObject): boolean =>
  typeof record.body === "string" &&
  !("selftext" in record && !record.body) &&
  ("parent_id" in record || "link_id" in record || !("title" in record));

export const networkPlatforms: readonly Platform[] = [
  {
    name: "bluesky",
    marks: [...skyEvents, ...skyViews, ...skyViews.map((mark) => mark.replace(/^|[ |]/g, "$&post."))],
    unwrap: skyRecords,
    isRemoved: [goneFromSky],
    text: "commit.record.text|record.text|value.text",
    id: "uri",
    time: "repostedAt|commit.record.createdAt|record.createdAt|record.created_at|value.createdAt|value.created_at",
  },
  {
    name: "mastodon",
    marks: ["spoiler_text|reblog content"],
    isPrivate: ["reblog.visibility=private,direct"],
    original: "reblog",
    title: "spoiler_text",
    text: "content",
    id: "id",
    time: "created_at",
    author: "account.acct",
    plain: mastodonText,
  },
  {
    name: "mastodon-archive",
    marks: ["object type=Create,Announce,Update,Delete,Like,Undo"],
    // Most boosts are only a link, and so no post.
    unwrap({ object: note, ...activity }) {
      if (!isObject(note) || (activity.type !== "Create" && activity.type !== "Announce")) return notPost;
      const { id, published = activity.published } = activity.type === "Announce" ? activity : note;
      return [{ ...note, id, published, visibility: visibilityOf("to" in note ? note : activity) }];
    },
    title: "summary",
    text: "content",
    id: "id",
    time: "published",
    consumes: "contentMap",
    plain: mastodonText,
  },
  {
    name: "reddit",
    marks: ["created_utc body", "created_utc title selftext", "kind=more data"],
    unwrap: (item) => (item.kind === "more" ? 'Links to "more comments" that the file lacks' : [item]),
    isPrivate: ["subreddit_type=private", "was_comment=false"],
    title: (record) => (isRedditComment(record) ? "" : decodeEntities(cellText(record.title))),
    text: (record) => (isRedditComment(record) ? record.body : record.selftext || record.body),
    id: "id",
    time: "created_utc",
    consumes: "body|title|selftext",
    plain: decodeEntities,
  },
  {
    name: "youtube",
    marks: ["snippet.textOriginal|snippet.textDisplay", "snippet.topLevelComment.snippet"],
    unwrap(item) {
      const { topLevelComment, ...thread } = objectAt(item, "snippet");
      const [comment = item] = objectsIn(topLevelComment);
      return [{ ...thread, ...objectAt(comment, "snippet"), id: comment.id ?? item.id }];
    },
    text: "textOriginal|textDisplay",
    id: "id",
    time: "publishedAt",
    author: "authorDisplayName",
    plain: (text, { textOriginal }) => (text === textOriginal ? text : youtubeText(text)),
  },
  {
    name: "facebook",
    marks: [
      "data.0.comment.timestamp|data.0.comment.comment|data.0.post timestamp",
      "attachments.0.data|data.0.update_timestamp|data.0.backdated_timestamp timestamp",
    ],
    confirms: ({ data }) => objectsIn(data).filter((part) => "post" in part).length < 2,
    // Its title says only who commented where.
    unwrap: ({ data, title, ...item }) => [
      withoutMetaEscapes(Object.assign(item, { activity: title }, ...objectsIn(data))),
    ],
    text: "comment.comment|post",
    time: "comment.timestamp|timestamp",
    author: "comment.author",
    consumes: "comment",
    noticeText: /^$/,
  },
  {
    name: "instagram",
    marks: ["string_map_data", "string_list_data.0.value title"],
    unwrap: (item) => [withoutMetaEscapes(item)],
    // The keys are in the account's language. The comment comes first, then whose post it is on, then the time.
    text: (item) => objectAt(objectAt(item, "string_map_data"), "Comment").value ?? instagramFields(item)[0]?.value,
    time: (item) => instagramFields(item).find(({ timestamp }) => timestamp)?.timestamp,
    noticeText: /^$/,
  },
  {
    // Each value of Apple's feed is under "label". Its first entry may be the app itself.
    name: "app-store",
    marks: ["im:rating.label|im:name.label"],
    unwrap: (entry) => [
      Object.fromEntries(Object.keys(entry).map((key) => [key, objectAt(entry, key).label ?? entry[key]])),
    ],
    isNotice: (entry) => !("im:rating" in entry),
    title: "title",
    text: "content",
    id: "id",
    time: "updated",
  },
  {
    // The developer's answer stands beside the user's comment, and is no post.
    name: "google-play",
    marks: ["reviewId comments.0.userComment|comments.1.userComment"],
    unwrap: ({ comments, ...review }) => [
      Object.assign(review, ...objectsIn(comments).map((each) => each.userComment)),
    ],
    text: "text",
    id: "reviewId",
    time: "lastModified.seconds",
    author: "authorName",
    consumes: "lastModified",
    // A tab sets an old review's title apart from its body.
    plain: (text) => text.replace("\t", "\n"),
  },
];

function instagramFields(item: JsonObject): JsonObject[] {
  const { "Media Owner": _, ...fields } = objectAt(item, "string_map_data");
  return objectsIn(item.string_list_data ?? Object.values(fields));
}
