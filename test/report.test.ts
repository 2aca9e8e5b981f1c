import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inventPosts } from "../scripts/invented-posts.js";
import { load } from "../src/index.js";
import { scratchFolder, senttwi } from "./command.js";
import { jsonLines } from "./files.js";
import { reportData } from "./report-data.js";

const [good, bad] = ["I love it, wonderful", "I hate it, awful"];

/** Runs the command on posts.jsonl, in a folder that also has the other `files`. */
function report(records, args = [], files = {}) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries({ "posts.jsonl": jsonLines(...records), ...files })) {
    writeFileSync(join(cwd, name), content);
  }
  const out = join(cwd, "report.html");
  const run = senttwi(["report", join(cwd, "posts.jsonl"), ...args], { cwd });
  return { ...run, cwd, out, data: existsSync(out) ? reportData(out) : undefined };
}

test("counts by label, group and day are the library's, and the planted trouble is found", async () => {
  const posts = [...inventPosts(1500)];
  const { data, out, cwd } = report(posts, ["--group-by", "LINE", "--posts", "50"]);
  const model = await load();
  const countsOf = (some) => {
    const labels = some.map(({ text }) => model.classify(text).label);
    return model.labels.map((label) => labels.filter((each) => each === label).length);
  };
  expect(data.all.counts).toEqual(countsOf(posts));
  const harbour = data.grouping.groups.findIndex(({ name }) => name === "Harbour Line");
  const onThursday = posts.filter(({ line, time }) => line === "Harbour Line" && time.startsWith("2026-03-05"));
  expect(data.grouping.groups[harbour].byPeriod[3]).toEqual(countsOf(onThursday));
  const terms = data.focuses[0].groupTerms[harbour].map(({ text }) => text);
  expect(terms).toContain("signal failure");
  expect(terms.join()).not.toContain("harbour");
  expect(data.posts).toHaveLength(50);

  const html = readFileSync(out, "utf8");
  expect(html).not.toContain(cwd);
  expect(html).toMatch(/@observablehq\/plot\nCopyright[^/]+Permission to use/);
  expect(readFileSync(report(posts, ["--group-by", "LINE", "--posts", "50"]).out, "utf8")).toBe(html);
});

test("posts that are mostly markup still make a page under 5 MB, whose totals count them all", () => {
  const { data, out } = report(
    Array(1500).fill({ text: `good https://example.com/${"é".repeat(1000)} ${"<".repeat(500)}` }),
  );
  expect(statSync(out).size).toBeLessThan(5e6);
  expect(data.count).toBe(1500);
  expect(data.posts.length).toBeGreaterThan(500);
  expect(data.posts.length).toBeLessThan(1500);
});

test("groups past the largest, and posts without a group or a time, are all accounted for", () => {
  const posts = Array.from({ length: 100 }, (_, at) => ({ text: good, date: "2026-03-02", user: { name: `u${at}` } }));
  const { data } = report([...posts, { text: bad }, { text: bad }], ["--group-by", "user.name", "--posts", "0"]);
  expect(data.grouping.groups).toHaveLength(60);
  expect(data.grouping.groups[0]).toMatchObject({ name: "(empty)", counts: [2, 0, 0] });
  expect(data.grouping.rest.counts).toEqual([0, 0, 41]);
  expect(data.timeline.undated).toBe(2);
  expect(data.posts).toEqual([]);
});

test("days are those of the chosen time zone", () => {
  const posts = ["02T03:00", "03T12:00", "06T12:00"].map((time) => ({ text: good, time: `2026-03-${time}:00Z` }));
  expect(report(posts, ["--time-zone", "America/Chicago"]).data.timeline.starts[0]).toBe(Date.UTC(2026, 2, 1));
});

test("labels in any spelling give the measures", () => {
  const { check } = report([
    { text: good, label: "POS" },
    { text: good, label: "Negative" },
    { text: bad, label: "neg" },
    { text: bad, label: "-1" },
  ]).data;
  expect(check.measures.confusion.matrix.map(String)).toEqual(["2,0,1", "0,0,0", "0,0,1"]);
  expect(check.corrected.map(({ share }) => share)).toEqual([0.75, 0, 0.25]);
});

test("a labelled sample corrects the shares", () => {
  const sample = `text,truth\n${`"${good}",positive\n"${good}",neutral\n"${bad}",negative\n`.repeat(20)}`;
  const args = ["--labelled", "sample.csv", "--label-column", "truth", "--random-sample"];
  const { check } = report([...Array(80).fill({ text: good }), ...Array(20).fill({ text: bad })], args, {
    "sample.csv": sample,
  }).data;
  expect(check.corrected.map(({ share }) => share.toFixed(3))).toEqual(["0.200", "0.400", "0.400"]);
});

test("a column of other labels is passed over with a message, unless it was asked for", () => {
  const posts = [{ text: good, category: "billing" }];
  const { data, stderr } = report(posts);
  expect([data.check, stderr]).toEqual([undefined, expect.stringContaining('"billing" is unknown')]);
  expect(report(posts, ["--label-column", "category"]).status).toBe(1);
});

test.each([
  [["--group-by", "brand"], 1, 'there is no column "brand". The columns are "text"'],
  [["--time-zone", "Mars/Olympus"], 2, "is unknown"],
  [["--out", "posts.jsonl"], 2, "would overwrite the input"],
  [["--out", "other.csv"], 2, "an HTML page"],
  [["--labelled", "other.csv"], 1, 'other.csv: The label "billing" is unknown'],
])("%j is refused, and nothing is written", (args, status, message) => {
  const run = report([{ text: good }], args, { "other.csv": "text,label\nmy bill,billing\n" });
  expect([run.status, run.stderr, run.data]).toEqual([status, expect.stringContaining(message), undefined]);
});

test("a file without posts is an error", () => {
  const { status, stderr } = senttwi(["report"], { input: "text,label\n", cwd: scratchFolder() });
  expect([status, stderr]).toEqual([1, expect.stringContaining("no posts")]);
});

test("--out - writes the page to standard output, and no file", () => {
  const cwd = scratchFolder();
  const { stdout } = senttwi(["report", "--out", "-"], { cwd, input: `text\n${good}\n${bad}\n` });
  expect(stdout).toMatch(/^<!doctype html>/i);
  expect(existsSync(join(cwd, "-"))).toBe(false);
});

test.each(["report", "features"])("%s refuses an --out that cannot be written before it reads", (command) => {
  const { status, stderr } = senttwi([command, "absent.csv", "--out", "nowhere/out.html"], { cwd: scratchFolder() });
  expect(status).toBe(1);
  expect(stderr).toContain("nowhere/out.html");
});
