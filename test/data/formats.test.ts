import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readAllPosts } from "../../src/io/read.js";
import { scratchFolder, senttwi } from "../command.js";

const resources = process.env.SENTTWI_RESOURCES;
const sample = (file) => join(resources, "../exports", file);
const expected = JSON.parse(readFileSync(sample("expected.json"), "utf8"));
const encodingOf = (file) => (file === "sentiment140.csv" ? "latin1" : "utf-8");
const essence = (posts) => posts.map(({ id, text, time }) => ({ id, text, time }));

describe.each(Object.keys(expected))("%s", (file) => {
  test("gives the expected posts", async () => {
    expect(essence(await readAllPosts(sample(file), { encoding: encodingOf(file) }))).toEqual(expected[file]);
  });

  test.each(["jsonl", "csv", "xlsx"])("gives them again after a pipe and %s", async (extension) => {
    const out = join(scratchFolder(), `out.${extension}`);
    senttwi(["classify", "--encoding", encodingOf(file), "--out", out], { input: readFileSync(sample(file)) });
    expect(essence(await readAllPosts(out))).toEqual(expected[file]);
  });
});

test("Latin-1 without its option gets a message that names the option", async () => {
  await expect(readAllPosts(sample("sentiment140.csv"))).rejects.toThrow(/line 3: .*--encoding latin1/s);
});

test.each(
  Object.entries({
    "2013train": 9684,
    "2013dev": 1654,
    "2013test": 3547,
    "2014test": 1853,
    "2014sarcasm": 86,
    "2015train": 489,
    "2015test": 2390,
    "2016train": 6000,
    "2016dev": 1999,
    "2016devtest": 2000,
    "2016test": 20_632,
    "2017test": 12_284,
  }),
)("SemEval's %s has %i posts, with no escape left", async (name, count) => {
  const posts = await readAllPosts(join(resources, `semeval/${name}.tsv`));
  expect(posts).toHaveLength(count);
  expect(new Set(posts.map(({ label }) => label))).toEqual(new Set(["negative", "neutral", "positive"]));
  expect(posts.filter(({ text }) => /\\u[\da-f]{4}|\\""|\t/.test(text))).toEqual([]);
  expect(posts.filter(({ text }) => /^".*"$/.test(text)).length).toBeLessThan(4 + count / 200);
  // People do type two quotes in a row, but in fewer than one post in a thousand.
  expect(posts.filter(({ text }) => text.includes('""')).length).toBeLessThan(4 + count / 1000);
});

test("the five-point files and the airline corpus read with no options", async () => {
  const fivePoint = await readAllPosts(join(resources, "semeval/five-point/2016test.tsv"));
  expect(fivePoint).toHaveLength(20_632);
  expect(new Set(fivePoint.map(({ label }) => label))).toEqual(new Set(["-2", "-1", "0", "1", "2"]));
  const airline = await readAllPosts(join(resources, "corpora/airline.csv"));
  expect(airline).toHaveLength(14_640);
  expect(airline.filter(({ time, label }) => !time?.startsWith("2015-02-") || !label)).toEqual([]);
});
