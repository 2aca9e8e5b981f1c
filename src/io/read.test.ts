import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { postsIn, scratchFile } from "../../test/files.js";
import { readAllPosts, readBatches } from "./read.js";

vi.mock("node:fs", async (original) => ({ ...(await original()), fstatSync: () => ({ isFile: () => false }) }));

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
  [
    "it's.zip",
    zipSync({ "a.csv": Buffer.from("text\na"), "b.csv": Buffer.from("text\nb") }),
    /unzip '.*it'\\''s\.zip'/,
  ],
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

/** The posts of a pipe that gives these pieces one by one, and how many of them it had given at the first post. */
async function piped(pieces) {
  let given = 0;
  const next = () => Promise.resolve(given < pieces.length ? { value: Buffer.from(pieces[given++]) } : { done: true });
  const stdin = vi
    .spyOn(process, "stdin", "get")
    .mockReturnValue({ [Symbol.asyncIterator]: () => ({ next }), destroy() {} });
  onTestFinished(() => stdin.mockRestore());
  const posts = [];
  let waited;
  for await (const batch of readBatches(["-"], {}, new Map())) {
    waited ??= given;
    posts.push(...batch.map(({ id, text, time, label }) => ({ id, text, time, label })));
  }
  return { posts, waited };
}

test.each([
  ["first post\nsecond post\nthird, and last\n", 1],
  ["id,text\n7,fine\n8,good\n", 2],
  ["```csv\nid, text\n7, fine\n8, good\n```\n", 3],
  ["Reviews\nExported,today\nid,review,label\n7,fine,pos\n8,good,pos\n", 4],
  ['{"text":"fine"}\n{"text":"good","label":"pos"}\n', 1],
  ['[\n{\n"text":"fine"\n},\n{"text":"good"}]\n', 4],
  ["__label__pos fine\n__label__neg bad\n", 1],
  ["who,said\nann,it was quite good\nbo,it was very bad\n", 3],
  ["text,date\nfine,03/04/2025\ngood,13/04/2025\nbad,14/04/2025\n", 3],
  ["title,comment\nMy video,fine\nMy video,good\n", 3],
  ["1\tpositive\tgood\n2\tnegative\tbad\n", 1],
])("%j is the same from a file and line by line, and is answered after line %i", async (content, waited) => {
  const posts = await postsIn("posts", content);
  expect(await piped(content.split(/(?<=\n)/))).toEqual({ posts, waited });
  expect((await piped(content.split(""))).posts).toEqual(posts);
});
