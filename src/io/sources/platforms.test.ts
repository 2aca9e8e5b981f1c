import { expect, test } from "vitest";
import { garbled, testExports } from "../../../test/exports.js";
import { jsonLines, postsIn } from "../../../test/files.js";
import { notPost, removed } from "../columns/post-text.js";
import { cutShort } from "./platform.js";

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

const seconds = 1748763000;
const view = (key, text) => ({
  uri: `at://${key}`,
  author: { description: "I like long walks" },
  record: { text, createdAt: time },
});
const listing = (...children) => ({ kind: "Listing", data: { after: null, children } });
const thing = (kind, data) => ({ kind, data: { created_utc: seconds, ...data } });
const comment = (id, snippet) => ({ kind: "youtube#comment", id, snippet: { ...snippet, publishedAt: time } });
const labelled = (fields) => Object.fromEntries(Object.entries(fields).map(([key, label]) => [key, { label }]));

const cases = {
  "X's newer API": {
    content: jsonLines(
      { title: "Too Many Requests", detail: "Too Many Requests", type: "about:blank", status: 429 },
      {
        data: [
          { id: "1", created_at: time, text: "the…", note_post: { text: escaped } },
          { id: "2", created_at: time, text: cut, referenced_posts: retweeted("8") },
        ],
        includes: { posts: [{ id: "8", text: "the…", note_post: { text: escaped } }] },
      },
    ),
    posts: { 1: whole, 2: whole },
    counts: { "Errors of the API, such as too many requests, left out": 1 },
  },
  "Facebook's comments and posts": {
    content: JSON.stringify({
      comments_v2: [
        { timestamp: seconds, data: [{ comment: { comment: garbled("Café") } }], title: "Wren commented on a post." },
        { timestamp: seconds, data: [{ update_timestamp: 1 }, { post: garbled("😡") }] },
        { timestamp: seconds, attachments: [{ data: [] }], title: "Wren commented on a photo." },
      ],
    }),
    posts: { 1: "Café", 2: "😡" },
    counts: { [notPost]: 1 },
  },
  "Instagram's comments": {
    content: JSON.stringify([
      {
        string_map_data: {
          "Media Owner": { value: "wren" },
          Comment: { value: garbled("😡") },
          Time: { timestamp: seconds },
        },
      },
      { string_map_data: { Kommentar: { value: garbled("Schön") }, Zeit: { timestamp: seconds } } },
      { title: "wren", string_list_data: [{ value: garbled("Café"), timestamp: seconds }] },
      { string_map_data: { "Media Owner": { value: "wren" }, Time: { timestamp: seconds } } },
    ]),
    posts: { 1: "😡", 2: "Schön", 3: "Café" },
    counts: { [notPost]: 1 },
  },
  "any other JSON with Meta's letters": {
    content: jsonLines({ id: 1, time, text: garbled("Café") }),
    posts: { 1: garbled("Café") },
  },
  "Mastodon's quotes": {
    content: jsonLines(
      ...[
        '<p class="quote-inline">RE: <a href="x"><span>x</span></a></p><p>Yes</p>',
        '<p>Yes<span class="quote-inline"><br/>RE: <a href="x"><span>x</span><span>y</span></a></span></p>',
      ].map((content, id) => ({ id, created_at: time, reblog: null, content })),
    ),
    posts: { 0: "Yes", 1: "Yes" },
  },
  "YouTube's plain text": {
    content: jsonLines(comment("a", { textDisplay: "<3 it, <not really> >:(" })),
    posts: { a: "<3 it, <not really> >:(" },
  },
  "a search of API v1.1": {
    content: JSON.stringify({
      statuses: [{ id_str: "1", created_at, text: escaped }],
      search_metadata: { query: "the late ferry" },
    }),
    posts: { 1: whole },
  },
  snscrape: {
    content: jsonLines(
      {
        _type: "snscrape.modules.twitter.Tweet",
        id: 1,
        date: time,
        rawContent: cut,
        retweetedTweet: { rawContent: escaped },
      },
      { _type: "snscrape.modules.twitter.Tombstone", id: 2, text: "This Tweet is unavailable" },
      { id: 3, date: time, content: escaped, renderedContent: "other" },
    ),
    posts: { 1: whole, 3: whole },
    counts: { [notPost]: 1 },
  },
  twint: {
    content: jsonLines({
      id: 1,
      created_at: "2025-06-01 13:00:00 IST",
      date: "2025-06-01",
      time: "13:00:00",
      timezone: "+0530",
      tweet: escaped,
      reply_to: [{ name: "Wren of the Hedge" }],
    }),
    posts: { 1: whole },
  },
  "a Bluesky feed": {
    content: JSON.stringify({
      feed: [
        { post: view("1", "a &amp; b"), reply: { root: view("8", "context"), parent: view("9", "context") } },
        { post: view("7", "shared"), reason: { uri: "at://2", indexedAt: time } },
      ],
    }),
    posts: { "at://1": "a &amp; b", "at://2": "shared" },
  },
  "a Bluesky thread": {
    content: JSON.stringify({
      thread: {
        post: view("2", "b"),
        parent: { post: view("1", "a"), parent: { uri: "at://0", notFound: true } },
        replies: [
          { post: view("3", "c"), replies: [{ post: view("4", "d"), replies: [] }] },
          { uri: "at://5", blocked: true },
        ],
      },
    }),
    posts: { "at://1": "a", "at://2": "b", "at://3": "c", "at://4": "d" },
    counts: { [removed]: 2 },
  },
  "Bluesky's records": {
    content: JSON.stringify({ records: [{ uri: "at://1", value: { text: "a", created_at: time } }] }),
    posts: { "at://1": "a" },
  },
  "a Mastodon thread": {
    content: JSON.stringify({
      ancestors: [],
      descendants: [{ id: "1", created_at: time, reblog: null, content: "<p>a</p>" }],
    }),
    posts: { 1: "a" },
  },
  "a Reddit thread": {
    content: JSON.stringify([
      listing(thing("t3", { id: "a", title: "Ferry", selftext: escaped })),
      listing(
        thing("t1", {
          id: "b",
          body: "[deleted]",
          replies: listing(thing("t1", { id: "c", body: "yes", replies: "" })),
        }),
        { kind: "more", data: { count: 2, children: ["d", "e"] } },
      ),
    ]),
    posts: { a: `Ferry\n${whole}`, c: "yes" },
    counts: { [removed]: 1, 'Links to "more comments" that the file lacks': 1 },
  },
  YouTube: {
    content: jsonLines(
      {
        items: [
          {
            id: "a",
            snippet: { topLevelComment: comment("a", { textDisplay: "x", textOriginal: "<b> &amp;" }) },
            replies: { comments: [comment("a.b", { textDisplay: "it&#39;s<br><b>late</b>" })] },
          },
        ],
      },
      { items: [comment("c", { textOriginal: "c" })] },
    ),
    posts: { a: "<b> &amp;", "a.b": "it's\nlate", c: "c" },
  },
  "the App Store's feed": {
    content: JSON.stringify({
      feed: {
        title: { label: "Customer reviews of it" },
        entry: [
          labelled({ "im:name": "App" }),
          labelled({ id: "1", "im:rating": "1", title: "Slow", content: "It hangs", updated: time }),
        ],
      },
    }),
    posts: { 1: "Slow\nIt hangs" },
    counts: { [notPost]: 1 },
  },
  "an App Store scrape": {
    content: JSON.stringify([{ id: "1", userName: "wren", score: 1, title: "Slow", text: "It hangs", updated: time }]),
    posts: { 1: "Slow\nIt hangs" },
  },
  "a Google Play scrape": {
    content: JSON.stringify([
      {
        reviewId: "1",
        content: "It hangs",
        at: "2025-06-01 07:30:00",
        replyContent: "We are so sorry",
        repliedAt: "2025-06-02 00:00:00",
      },
    ]),
    posts: { 1: "It hangs" },
  },
  "Google Play's API": {
    content: JSON.stringify({
      reviews: [
        {
          reviewId: "1",
          comments: [
            { userComment: { text: "\tIt hangs", lastModified: { seconds: `${seconds}` } } },
            { developerComment: { text: "Sorry" } },
          ],
        },
      ],
    }),
    posts: { 1: "It hangs" },
  },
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
    counts: { [removed]: 1 },
  },
};

testExports(cases, time);

test("a column that is named wins over the platform's text", async () => {
  const content = jsonLines({ id: "c", created_utc: 1748763000, title: "Ferry", selftext: "late" });
  expect(await postsIn("export", content, { textColumn: "title" })).toEqual([{ id: "c", text: "Ferry", time }]);
});

test("Sentiment140's polarities get their names", async () => {
  const content = `"4","17","Sun Jun 01 00:30:00 PDT 2025","NO_QUERY","wren","${escaped} "\n`;
  expect(await postsIn("export", content)).toEqual([{ id: "17", text: whole, time, label: "positive" }]);
});

test("Mastodon's private posts can be left out, from the API, an archive or a table", async () => {
  const audiences = {
    1: [["https://www.w3.org/ns/activitystreams#Public"], []],
    2: [["u/followers"], ["as:Public"]],
    3: [["u/followers"], []],
    4: [["v"], []],
  };
  const visibilities = ["public", "unlisted", "private", "direct"];
  const statuses = visibilities.map((visibility, index) => ({ id: index + 1, visibility, content: "a", reblog: null }));
  for (const content of [
    JSON.stringify(statuses),
    JSON.stringify({
      orderedItems: Object.entries(audiences).map(([id, [to, cc]]) => ({
        type: "Create",
        object: { id, to, cc, content: "a" },
      })),
    }),
    `id,text,visibility\n${statuses.map(({ id, visibility }) => `${id},a,${visibility}\n`).join("")}`,
  ]) {
    const notices = new Map();
    expect((await postsIn("export", content, { includePrivate: false }, notices)).map(({ id }) => id)).toEqual([
      "1",
      "2",
    ]);
    expect([...notices]).toMatchObject([[expect.stringContaining("--include-private"), { count: 2 }]]);
    expect(await postsIn("export", content)).toHaveLength(4);
  }
});
