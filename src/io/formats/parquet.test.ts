import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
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
