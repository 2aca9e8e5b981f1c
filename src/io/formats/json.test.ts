import { expect, test } from "vitest";
import { jsonLines, postsIn } from "../../../test/files.js";

const records = [
  { id: "a", text: "good", label: 1 },
  { label: -1, text: null, id: "b", extra: [] },
];

test.each(
  Object.entries({
    lines: jsonLines(...records),
    "lines with gaps and CRLF": `\n${jsonLines(...records).replaceAll("\n", "\r\n \r\n")}`,
    "an array": JSON.stringify(records),
    "an indented array": JSON.stringify(records, null, 2),
    "an array a line": jsonLines([records[0]], [records[1]]),
    "what jq prints": records.map((record) => JSON.stringify(record, null, 2)).join("\n"),
    "an array under a key": JSON.stringify({ count: 2, links: [{ next: 1 }], posts: records }),
  }),
)("%s", async (_, content) => {
  expect(await postsIn("posts", content)).toEqual([
    { id: "a", text: "good", label: "1" },
    { id: "b", text: "", label: "-1" },
  ]);
});

test("a stream that is joined midway is still JSON", async () => {
  const content = `xt":"cut"}\n${jsonLines({ id_str: "1", text: "a &amp; b" })}`;
  await expect(postsIn("stream", content)).rejects.toThrow("line 1: this record is cut off");
  expect(await postsIn("stream", content, { skipBroken: true })).toEqual([{ id: "1", text: "a & b" }]);
});

test("a numeric id keeps every digit", async () => {
  expect(await postsIn("p.jsonl", '{"id":1900000000000000101,"text":"a"}')).toEqual([
    { id: "1900000000000000101", text: "a" },
  ]);
});

test("a dotted path reaches into objects and arrays, but not into prototypes", async () => {
  const content = jsonLines({ post: { parts: ["first"], by: { id: 5 } } });
  expect(await postsIn("p.jsonl", content, { textColumn: "post.parts.0", idColumn: "post.by.id" })).toEqual([
    { id: "5", text: "first" },
  ]);
  await expect(postsIn("p.jsonl", content, { textColumn: "post.constructor" })).rejects.toThrow("there is no column");
  await expect(postsIn("p.jsonl", content, { textColumn: "post" })).rejects.toThrow("dotted path");
});

test.each([
  ['{"text":"a"}\n{"text":"b\n{"text":"c"}\n', /line 2: this record is cut off/],
  ['{"text":"a\n{"text":"b"}\n', /line 1: this record is cut off/],
  ['{"text":"a"}\n\n{"size":"b"}\n', /line 3: this record has no "text"/],
  ['{"text":"a"}\n12\n', /line 2: this record is no JSON object/],
  ['[\n{"text":"a"},\n{"text":"b"}', /line 3: the JSON is cut off/],
])("%j is refused with its place", async (content, message) => {
  await expect(postsIn("p.json", content)).rejects.toThrow(message);
});

const [a, b, c] = ["good", "bad", "fine"].map((text) => ({ text }));
const textsIn = async (...call) => (await postsIn(...call)).map(({ text }) => text);

test.each(
  Object.entries({
    "a status": [{ id: "r1", message: "success", data: [a, b, c] }],
    "a title": [{ title: "What people say of us", opinions: [a, b, c] }],
    "a query": [{ text: "ferry", results: [a, b, c] }],
    "the posts' own key": [{ message: "ok", data: [a, b, c].map(({ text }) => ({ message: text })) }],
    "two lists": [{ comments: [a], users: [{ description: "I like long walks" }], replies: [b, c] }],
    "lists with other keys": [{ posts: [a], answers: [{ body: "bad" }, { body: "fine" }] }],
    "pages with other keys": [
      { data: [a] },
      { message: "ok", data: [] },
      { results: [b], errors: [{ message: "slow down" }] },
      { items: [c] },
    ],
    "a page after posts": [a, { data: [b, c] }],
    "a list of pages": [
      [
        { page: 1, data: [a, b] },
        { page: 2, data: [c] },
      ],
    ],
    "several levels": [{ data: { shop: { reviews: { edges: [a, b, c].map((node) => ({ cursor: "x", node })) } } } }],
    "pages of one post": [a, b, c].map((data) => ({ message: "found", data })),
    "a status with an id": [{ id: "r1", message: "OK", comments: [a, b, c] }],
    "names as keys": [{ x: a, y: b, z: c }],
    "an index": [{ 0: a, 1: b, 2: c }],
    "ids as keys": [{ count: 3, comments: { c1: a, c2: b, c3: c } }],
    "bare strings": [{ count: 3, posts: ["good", "bad", "fine"] }],
    replies: [{ ...a, tags: [{ text: "ferry" }], replies: [{ ...b, replies: [c] }] }],
    "a post with comments": [
      {
        data: [
          { id: "1", message: "good", comments: { data: [{ id: "2", message: "bad" }] } },
          { id: "3", message: "fine" },
        ],
      },
    ],
  }),
)("all posts are found inside %s, in any layout", async (_, values) => {
  for (const indent of [0, 2]) {
    const posts = await postsIn("p.json", values.map((value) => JSON.stringify(value, null, indent)).join("\n"));
    expect(posts.map(({ text }) => text)).toEqual(["good", "bad", "fine"]);
    expect(new Set(posts.map(({ id }) => id)).size).toBe(3);
  }
});

test("a post's own lists do not make it a wrapper", async () => {
  const mentions = [{ further: [{ mention: "the night ferry" }] }];
  const content = jsonLines({ said: "it was so good", mentions }, { said: "it was so bad", mentions: [] });
  expect(await textsIn("p.jsonl", content)).toEqual(["it was so good", "it was so bad"]);
});

test("what has no text in a wrapper is counted", async () => {
  const notices = new Map();
  expect(await textsIn("p.json", JSON.stringify({ shops: [{ id: 1 }], posts: [a, { id: 2 }] }), {}, notices)).toEqual([
    "good",
  ]);
  expect([...notices]).toMatchObject([["Records with no text, left out", { count: 2 }]]);
});

test("a wrapper may be longer than a record, and a broken post in it costs no other", async () => {
  const post = JSON.stringify({ ...a, padding: "x".repeat(20_000) });
  const long = `{"message":"ok","data":{"posts":[${Array(900).fill(post).join()}]},"replies":[{"text":"bad"}]}`;
  expect(await textsIn("p.json", long)).toEqual([...Array(900).fill("good"), "bad"]);
  const broken = '{"posts":[{"text":"good"},{"text":oops},{"text":"bad"}]}';
  expect(await textsIn("p.json", broken, { skipBroken: true })).toEqual(["good", "bad"]);
});

test("a text one step down brings its own id, title and time", async () => {
  const attributes = { title: "Slow", body: "It hangs", createdDate: "2025-06-01T00:30:00-07:00" };
  expect(await postsIn("p.json", JSON.stringify({ data: [{ type: "customerReviews", id: "7", attributes }] }))).toEqual(
    [{ id: "7", text: "Slow\nIt hangs", time: "2025-06-01T07:30:00.000Z" }],
  );
});

test("a key that the first records lack still has its role, and a missing id is nobody else's", async () => {
  const content = jsonLines(...Array(300).fill({ id: 302, ...a }), { id: 1, ...b, label: "no" }, c);
  expect((await postsIn("p.jsonl", content)).slice(300)).toEqual([
    { id: "1", text: "bad", label: "no" },
    { id: "row-302", text: "fine" },
  ]);
});

test("no other key stands in for a label that a record lacks", async () => {
  const content = jsonLines(...Array(300).fill({ ...a, label: "yes" }), { ...b, category: "lamps" });
  expect((await postsIn("p.jsonl", content, { labels: "gold" })).at(-1)).toEqual({ id: "301", text: "bad" });
});

test("with its format named, each record is taken as it is", async () => {
  const content = jsonLines({ text: "[deleted]" }, { text: "&amp;", tweet_id: 1 });
  expect(await textsIn("p", content)).toEqual(["&"]);
  expect(await textsIn("p", content, { from: "jsonl" })).toEqual(["[deleted]", "&amp;"]);
});

test.each([
  [{ user: "wren", message: "good", replies: [] }, ["good"], undefined],
  [{ message: "good", replies: [{ user: "wren", message: "bad" }] }, ["good", "bad"], undefined],
  [{ id: 1, ...a, answers: [{ id: 2, ...b }], latestComments: [{ id: 3, ...c }] }, ["good", "bad", "fine"], undefined],
  [{ id: 1, ...a, items: [{ description: "A blue cotton shirt" }] }, ["good"], undefined],
  [{ id: 1, description: "It was so good", comments: [] }, ["It was so good"], undefined],
  [{ id: 1, description: "Our new ferry", comments: [a] }, ["good"], /under "description"/],
  [{ edges: [{ node: { ...a, edge_threaded_comments: { edges: [{ node: b }] } } }] }, ["good", "bad"], undefined],
  [{ text: "good, bad", sentences: [a, b] }, ["good, bad"], undefined],
  [{ id: 1, ...a, related: [{ id: 2, ...b }] }, ["good"], /further texts under "related"/],
  [{ text: "ferry", matches: [{ id: 1, ...a }] }, ["good"], /above a list of posts, under "text"/],
  [{ id: 1, caption: "Our new ferry", latestComments: [a, b] }, ["good", "bad"], /under "caption"/],
  [{ message: "We found these", comments: [a] }, ["good"], /under "message"/],
])("each text of %j is read or counted", async (record, texts, notice) => {
  for (const indent of [0, 2]) {
    const notices = new Map();
    expect(await textsIn("p.json", JSON.stringify(record, null, indent), {}, notices)).toEqual(texts);
    expect([...notices.keys()]).toEqual(notice ? [expect.stringMatching(notice)] : []);
  }
});
