import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { postsIn, scratchFile } from "../../test/files.js";
import { readAllPosts, readBatches } from "./read.js";

const many = `text\n${Array.from({ length: 30_000 }, (_, row) => `post ${row * 7919}`).join("\n")}\n`;

test("gzip is undone, in one member or several", async () => {
  const posts = await postsIn("p.csv.gz", Buffer.concat([gzipSync(many), gzipSync("last one\n")]));
  expect(posts).toHaveLength(30_001);
  expect(posts.at(-1)).toEqual({ id: "30001", text: "last one" });
});

test.each([
  ["cut off", (bytes) => bytes.subarray(0, -100)],
  ["cut off near its start", (bytes) => bytes.subarray(0, 60)],
  ["of a wrong checksum", (bytes) => bytes.fill(0, bytes.length - 8, bytes.length - 4)],
])("gzip that is %s is an error with its place", async (_, damage) => {
  await expect(postsIn("p.csv.gz", damage(gzipSync(many)))).rejects.toThrow(/p\.csv\.gz, line \d+: the gzip data/);
});

test.each([
  ["it's.zip", zipSync({ "a.csv": Buffer.from("text\na") }), /unzip '.*it'\\''s\.zip'/],
  ["dump.zst", Buffer.from("28b52ffd0458", "hex"), /zstd -dc --long=31 .*dump\.zst \| senttwi/],
  ["wide.csv", Buffer.from("text\nfine\n", "utf16le"), /--encoding utf-16le/],
  ["old.csv", Buffer.from("text\nfine\ncafé\n", "latin1"), /line 3: .*--encoding latin1/s],
])("%s gets the way to read it", async (name, content, message) => {
  await expect(postsIn(name, content)).rejects.toThrow(message);
});

test("latin1 is read as Windows writes it", async () => {
  const [post] = await postsIn("p.txt", Buffer.from("caf\xe9\x92s \x80", "latin1"), { encoding: "latin1" });
  expect(post.text).toBe("café’s €");
});

test("a missing file and a folder are told apart", async () => {
  await expect(readAllPosts("absent.csv")).rejects.toThrow("absent.csv: there is no such file");
  await expect(readAllPosts(import.meta.dirname)).rejects.toThrow("it is a folder");
});

test("row numbers run on through several files of different formats", async () => {
  const files = [scratchFile("a.txt", "one\n\nthree\n"), scratchFile("b.json", '["four", "five"]')];
  const posts = [];
  for await (const batch of readBatches(files, {}, new Map()))
    posts.push(...batch.map(({ id, text }) => `${id} ${text}`));
  expect(posts).toEqual(["1 one", "2 ", "3 three", "4 four", "5 five"]);
});

test.each([
  "Good, thanks\nBad, awful\n",
  "[deleted]\nfine\n",
  "{hugs} to you\nfine\n",
  '"Great" they said\n"Never again\n',
  "I sent a text\nno reply\n",
  "first\ntext\nlast\n",
  "PAR1 is my gate\nfine\n",
])("%j is one post a line", async (text) => {
  expect((await postsIn("posts", text)).map((post) => post.text)).toEqual(text.trimEnd().split("\n"));
});
