import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { describeNotices } from "../../src/io/notices.js";
import { readAllPosts } from "../../src/io/read.js";

const sample = (file) => join(process.env.SENTTWI_RESOURCES, "../cases/files", file);
const cases = ["files", "exports"].flatMap((folder) =>
  Object.entries(JSON.parse(readFileSync(sample(`../${folder}/expected.json`), "utf8"))).map(([file, { posts }]) => [
    `../${folder}/${file}`,
    posts,
  ]),
);

vi.stubEnv("TZ", "America/New_York");

test.each(cases)("%s gives its posts, on a machine in New York", async (file, posts) => {
  expect(new Date(0).getHours()).toBe(19);
  const read = await readAllPosts(sample(file));
  expect(read.map(({ id, text, time, label }) => ({ id, text, time, gold: label?.toLowerCase() }))).toMatchObject(
    posts.map(({ has, ...equal }) => (has ? { ...equal, text: expect.stringContaining(has) } : equal)),
  );
});

test.each([
  ["praw-comments.csv", ["c1", "c2"], "removed or deleted, left out: 1"],
  ["slack.json", ["1714644000.000200"], "join notices and the like), left out: 1"],
])("%s leaves out and counts what is no post", async (file, ids, message) => {
  const notices = new Map();
  expect((await readAllPosts(sample(file), {}, notices)).map(({ id }) => id)).toEqual(ids);
  expect(describeNotices(notices)).toEqual([expect.stringContaining(message)]);
});

test("twarc-csv's spelling of a line break is one", async () => {
  const [spelt, real] = await readAllPosts(sample("twarc-csv.csv"));
  expect(spelt.text).toBe(real.text);
});

test("mixed orders of day and month are refused", async () => {
  await expect(readAllPosts(sample("mixed-date-orders.csv"))).rejects.toThrow("two orders");
});
