import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellCutter, rowReader } from "../csv/cells.js";
import { jsonCutter } from "../json/json-cutter.js";
import { parseJson } from "../json/json-text.js";
import { cutSource, spanReader } from "./cut.js";

/** The records and their lines, when the text's bytes arrive `size` at a time. */
async function cutInChunks(text, size, cutter, reader) {
  const bytes = Buffer.from(text);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const records = [];
  const lines = [];
  for await (const part of cutSource({ file: "f", encoding: "utf-8", chunks: chunks(), notices: new Map() }, cutter)) {
    records.push(...[...part.places].map(reader(part)));
    lines.push(...part.places);
  }
  return { records, lines };
}

const cell = fc.string({ unit: fc.constantFrom('"', ",", "\n", "\r\n", " ", "a", "é", "😀", "\t") });
const chunkSize = fc.integer({ min: 1, max: 40 });

test("cells are those of csv-parse, wherever the chunks end", async () => {
  const rows = fc.array(fc.tuple(cell, fc.constant("x"), cell), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(rows, fc.constantFrom("\n", "\r\n"), fc.boolean(), chunkSize, async (table, end, eof, size) => {
      const text = stringify(table, { record_delimiter: end, quoted_match: /[\r\n]/, eof });
      const { records } = await cutInChunks(
        text,
        size,
        cellCutter({ delimiter: ",", newline: "\n", width: 3 }),
        rowReader,
      );
      expect(records).toEqual(parse(text));
    }),
    { seed: 1 },
  );
});

test("a row's line counts the breaks in cells and the empty rows above it", async () => {
  const cutter = cellCutter({ delimiter: ",", newline: "\n" });
  expect((await cutInChunks('a,"b\n\nc"\n,\n\nd,e', 3, cutter, rowReader)).lines).toEqual([1, 6]);
});

test("the items of a JSON array are found in any layout, wherever the chunks end", async () => {
  const items = fc.array(fc.record({ text: fc.string(), more: fc.array(fc.oneof(cell, fc.integer())) }));
  await fc.assert(
    fc.asyncProperty(items, fc.nat(2), fc.boolean(), chunkSize, async (posts, indent, isWrapped, size) => {
      const text = JSON.stringify(isWrapped ? { a: "posts", b: [{}], posts, c: 10 } : posts, null, indent);
      const { records } = await cutInChunks(text, size, jsonCutter({ shapes: [] }), spanReader);
      expect(records.map(parseJson)).toEqual(posts);
    }),
    { seed: 1 },
  );
});

test("only whole numbers that a double would round become strings", () => {
  expect(
    parseJson('[9007199254740993,-9007199254740993,9007199254740991,0.12345678901234567,"a\\" 9007199254740993",NaN]'),
  ).toEqual([
    "9007199254740993",
    "-9007199254740993",
    9007199254740991,
    0.12345678901234566,
    'a" 9007199254740993',
    null,
  ]);
});
