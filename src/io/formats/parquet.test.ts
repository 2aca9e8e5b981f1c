import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { postsIn, scratchFile } from "../../../test/files.js";
import { fieldOf } from "../columns/columns.js";
import { readAllPosts } from "../read.js";

/** Written by pyarrow: two row groups, columns in Snappy, Zstandard and gzip, and `account` a decimal(38, 0). */
const bytes = readFileSync(new URL("../../../test/fixtures/posts.parquet", import.meta.url));

test.each([
  ["a file", bytes],
  ["a stream", gzipSync(bytes)],
])("%s gives its posts with every digit", async (_, content) => {
  const posts = await readAllPosts(scratchFile("posts", content));
  expect(
    posts.map((post) => [post.id, post.text, post.time, fieldOf(post, "account"), fieldOf(post, "user.id")]),
  ).toEqual([
    [
      "1900000000000000101",
      "Lovely soup 🍲",
      "2025-03-09T18:04:11.250Z",
      "12345678901234567890123",
      "1400000000000000001",
    ],
    ["1900000000000000103", "Cold tea\nagain", "2025-03-10T00:00:00.000Z", "-5", "2"],
    ["7", "", undefined, "", undefined],
  ]);
});

test("a cut-off file is an error", async () => {
  await expect(postsIn("p.parquet", bytes.subarray(0, -9))).rejects.toThrow("cannot be read as Parquet");
});

test("each type that pyarrow writes reads with nothing lost", async () => {
  const posts = await readAllPosts(fileURLToPath(new URL("../../../test/fixtures/types.parquet", import.meta.url)));
  const { columns } = posts[0].layout;
  expect(posts[2].values).toEqual(columns.map(() => null));
  expect(
    Object.fromEntries(columns.map((name, column) => [name, [posts[0].values[column], posts[1].values[column]]])),
  ).toEqual({
    text: ["Lovely soup", "Cold tea"],
    price: ["19.90", "-0.05"],
    total: ["12345678901234567.89", "1.15"],
    day: ["2025-03-04", "1969-12-31"],
    local: ["2025-03-04T10:00:00.123456", "1969-12-31T23:59:59.500"],
    created_at: ["2025-03-04T10:00:00.000000001Z", "2025-03-04T00:00:00.000Z"],
    clock: ["09:30:00", "23:59:59.999999"],
    short_clock: ["09:30:00.250", "00:00:00"],
    single: [0.1, "NaN"],
    double: ["-Infinity", 1e-7],
    bytes: ["/wCA", "b2s="],
    u64: ["18446744073709551615", 1],
    u32: [4294967295, 1],
    card: [1234567890123456, -123456789012],
    zip: ["2134", "02134"],
    flag: [true, false],
    key: ["00000000-0000-0000-0000-000000000001", "ffffffff-ffff-ffff-ffff-ffffffffffff"],
    extra: [{ id: "1785000000000000001" }, []],
    counts: [{ a: 1, b: null }, {}],
    replies: [
      [{ id: "1152921504606846976", price: "1.10", tags: ["a", null] }, null],
      [{ id: null, price: null, tags: [] }],
    ],
    nothing: [null, null],
  });
});

test("an interval, which the library refuses, stops nothing", async () => {
  const wait = new Uint8Array(Uint32Array.of(1, 3, 1500).buffer);
  const schema = [
    { name: "root", num_children: 2 },
    { name: "text", type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "REQUIRED" },
    {
      name: "wait",
      type: "FIXED_LEN_BYTE_ARRAY",
      type_length: 12,
      converted_type: "INTERVAL",
      repetition_type: "REQUIRED",
    },
  ];
  const file = parquetWriteBuffer({
    schema,
    columnData: [
      { name: "text", data: ["fine"] },
      { name: "wait", data: [wait] },
    ],
  });
  expect((await readAllPosts(scratchFile("p", Buffer.from(file))))[0].values).toEqual(["fine", "P1M3DT1.5S"]);
});
