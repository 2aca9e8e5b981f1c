import { expect, test } from "vitest";
import { jsonLines, postsIn } from "../../../../test/files.js";
import { cutShort, notPost } from "./platform-post.js";

const time = "2025-06-01T07:30:00.000Z";
const created_at = "Sun Jun 01 07:30:00 +0000 2025";
const cut = "RT @wren: the ferry was so la…";
const whole = "the ferry was so late & cold";
const escaped = "the ferry was so late &amp; cold";
const retweeted = (id) => [{ type: "retweeted", id }];
const skyPost = { operation: "create", collection: "app.bsky.feed.post", rkey: "k" };
const skyRecord = { text: "fish &amp; chips", createdAt: "2025-06-01T09:30:00+02:00" };
const note = {
  id: "u/1",
  published: time,
  summary: "Food & drink",
  content: "<p>a &lt;b&gt;<br />c</p><p><a href='x'>#<span>d</span></a></p>",
};

const cases = {
  "an X archive": {
    content: `window.YTD.tweets.part0 = ${JSON.stringify(
      [
        { tweet: { id_str: "1", created_at, full_text: "I &lt;3 &amp;lt; ?a&copy=1 " } },
        { tweet: { id_str: "2", created_at, full_text: cut } },
        { noteTweet: { noteTweetId: "3", createdAt: time, core: { text: "long" } } },
        { like: { tweetId: "4" } },
      ],
      null,
      2,
    )}`,
    posts: { 1: "I <3 &lt; ?a&copy=1", 2: cut, 3: "long" },
    counts: { [cutShort]: 1, [notPost]: 1 },
  },
  "API v1.1": {
    content: jsonLines(
      { delete: { status: {} } },
      {
        id_str: "1",
        created_at,
        text: cut,
        retweeted_status: { text: "…", truncated: true, extended_tweet: { full_text: escaped } },
      },
      { id_str: "2", created_at, text: "and then", truncated: true, quoted_status: { text: "other" } },
    ),
    posts: { 1: whole, 2: "and then" },
    counts: { [cutShort]: 1, [notPost]: 1 },
  },
  "pages of API v2": {
    content: jsonLines(
      { errors: [{}], __twarc: {} },
      {
        data: [
          { id: "1", created_at: time, text: cut, referenced_tweets: retweeted("8") },
          { id: "2", created_at: time, text: cut, referenced_tweets: retweeted("9") },
        ],
        includes: { tweets: [{ id: "8", text: escaped }] },
      },
      { data: { id: "3", created_at: time, text: "lo…", note_tweet: { text: "long" } } },
    ),
    posts: { 1: whole, 2: cut, 3: "long" },
    counts: { [cutShort]: 1, [notPost]: 1 },
  },
  "flattened API v2": {
    content: jsonLines({
      id: "1",
      created_at: time,
      text: cut,
      referenced_tweets: [{ type: "retweeted", text: escaped }],
    }),
    posts: { 1: whole },
  },
  Jetstream: {
    content: jsonLines(
      { did: "did:a", kind: "commit", commit: { ...skyPost, operation: "delete" } },
      { did: "did:a", kind: "commit", commit: { ...skyPost, record: skyRecord } },
      { $type: "message", payload: { did: "did:b", ...skyPost, record: { ...skyRecord, text: "" } } },
    ),
    posts: { "at://did:a/app.bsky.feed.post/k": "fish &amp; chips", "at://did:b/app.bsky.feed.post/k": "" },
    counts: { [notPost]: 1, "Posts with an empty text": 1 },
  },
  "Mastodon's API": {
    content: JSON.stringify([
      { id: "1", created_at: time, content: "", reblog: { spoiler_text: note.summary, content: note.content } },
    ]),
    posts: { 1: "Food & drink\na <b>\nc\n#d" },
  },
  "a Mastodon archive": {
    content: JSON.stringify({
      "@context": [{}],
      orderedItems: [
        { type: "Create", object: note },
        { type: "Announce", object: "https://example.com/1" },
        { type: "Announce", id: "u/2", published: time, object: { ...note, summary: null, published: "2020-01-01" } },
      ],
    }),
    posts: { "u/1": "Food & drink\na <b>\nc\n#d", "u/2": "a <b>\nc\n#d" },
    counts: { [notPost]: 1 },
  },
  Reddit: {
    content: jsonLines(
      { id: "a", created_utc: "1748763000", body: escaped },
      { id: "b", created_utc: 1748763000, body: "[removed]" },
      { id: "c", created_utc: 1748763000, title: "Ferry", selftext: escaped },
      { id: "d", created_utc: 1748763000, title: "Ferry", selftext: "[deleted]" },
    ),
    posts: { a: whole, c: `Ferry\n${whole}`, d: "Ferry" },
    counts: { [notPost]: 1 },
  },
};

test.each(Object.entries(cases))("%s is recognised by its content", async (_, { content, posts, counts = {} }) => {
  const notices = new Map();
  expect(await postsIn("export", content, {}, notices)).toEqual(
    Object.entries(posts).map(([id, text]) => ({ id, text, time })),
  );
  expect(Object.fromEntries([...notices].map(([kind, { count }]) => [kind, count]))).toEqual(counts);
});

test("a column that is named wins over the platform's text", async () => {
  const content = jsonLines({ id: "c", created_utc: 1748763000, title: "Ferry", selftext: "late" });
  expect(await postsIn("export", content, { textColumn: "title" })).toEqual([{ id: "c", text: "Ferry", time }]);
});

test("Sentiment140's polarities get their names", async () => {
  const content = `"4","17","Sun Jun 01 00:30:00 PDT 2025","NO_QUERY","wren","${escaped} "\n`;
  expect(await postsIn("export", content)).toEqual([{ id: "17", text: whole, time, label: "positive" }]);
});
