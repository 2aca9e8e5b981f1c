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
  await expect(postsIn("p.jsonl", content)).rejects.toThrow("dotted path");
});

test.each([
  ['{"text":"a"}\n{"text":"b\n{"text":"c"}\n', /line 2: this record is cut off/],
  ['{"text":"a\n{"text":"b"}\n', /line 1: this record is cut off/],
  ['{"text":"a"}\n\n{"body":"b"}\n', /line 3: this record has no "text"/],
  ['{"text":"a"}\n12\n', /line 2: this record is no JSON object/],
  ['[\n{"text":"a"},\n{"text":"b"}', /line 3: the JSON is cut off/],
])("%j is refused with its place", async (content, message) => {
  await expect(postsIn("p.json", content)).rejects.toThrow(message);
});
