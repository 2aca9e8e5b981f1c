import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inventPosts } from "../scripts/invented-posts.js";
import { load, train } from "../src/index.js";
import { readAllPosts } from "../src/io/read.js";
import { root, scratchFolder, senttwi } from "./command.js";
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
  const terms = data.focusTerms[0].byGroup[harbour].map(({ text }) => text);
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
  const { check, all } = report([
    { text: good, label: "POS" },
    { text: good, label: "Negative" },
    { text: bad, label: "neg" },
    { text: bad, label: "-1" },
  ]).data;
  expect(check.measures.confusion.matrix.map(String)).toEqual(["2,0,1", "0,0,0", "0,0,1"]);
  expect(all.given).toEqual([3, 0, 1]);
  expect(report([{ text: good, label: "neg" }], ["--ignore-labels"]).data.check).toBeUndefined();
});

test("a labelled sample corrects the shares", () => {
  const sample = `text,truth\n${`"${good}",positive\n"${good}",neutral\n"${bad}",negative\n`.repeat(20)}`;
  const args = ["--labelled", "sample.csv", "--label-column", "truth", "--random-sample"];
  const { all } = report([...Array(80).fill({ text: good }), ...Array(20).fill({ text: bad })], args, {
    "sample.csv": sample,
  }).data;
  expect(all.corrected.map(({ share }) => share.toFixed(3))).toEqual(["0.200", "0.400", "0.400"]);
});

test("of a labels file, only the posts drawn at random correct the shares", () => {
  const rows = `"${good}",positive,random\n"${good}",neutral,random\n"${good}",negative,chosen\n`.repeat(10);
  const { data, stderr } = report(Array(80).fill({ text: good }), ["--labelled", "labels.csv"], {
    "labels.csv": `text,label,drawn\n${rows}`,
  });
  expect(data.all.corrected.map(({ share }) => share.toFixed(3))).toEqual(["0.000", "0.500", "0.500"]);
  expect(stderr).toContain("not drawn at random, left out: 10");
});

test("one run gives the same numbers as JSON and in a workbook, in which names stay text", async () => {
  const posts = Array.from({ length: 60 }, (_, id) => ({
    id,
    date: `2026-03-0${2 + (id % 3)}`,
    brand: id < 40 ? "=1+1" : "South",
    text: id < 30 ? "I hate this awful luggage" : "I love this wonderful bag",
  }));
  const args = ["--group-by", "brand", "--topics", "topics.txt", "--topic", "wifi", "--json", "--out", "out.xlsx"];
  const run = report([...posts, ...posts], args, { "topics.txt": "\ufeffbags: bag, luggage\r\n" });
  const { count, shares, groups, topics, periods } = JSON.parse(run.stdout);
  // Wilson's interval of 30 in 60.
  expect(shares.negative).toEqual({ share: 0.5, low: expect.closeTo(0.3774, 4), high: expect.closeTo(0.6226, 4) });
  expect([count, ...[groups, topics, periods].flat().map((part) => part.count)]).toEqual([
    60, 40, 20, 60, 0, 20, 20, 20,
  ]);
  expect(run.data).toBeUndefined();
  for (const message of ["repeated id, counted once: 60", "No post matches the topic “wifi”", "worst for bags"]) {
    expect(run.stderr).toContain(message);
  }
  const rowsOf = async (sheet) =>
    (await readAllPosts(join(run.cwd, "out.xlsx"), { sheet, textColumn: "1" })).map(({ values }) => values);
  const [first] = await rowsOf("Topics by group");
  const { low, high } = topics[0].groups[0].shares.negative;
  expect(first.slice(0, 2)).toEqual(["bags", "=1+1"]);
  expect(first.slice(2, 6).map(Number)).toEqual([40, 0.75, low, high].map((value) => expect.closeTo(value, 3)));
  expect(await rowsOf("Periods by group")).toHaveLength(6);
});

test("a table of topics is read by its heading", () => {
  const files = { "topics.csv": 'Words;Owner;Topic\n"bag; luggage";Ground;bags\n' };
  const { stdout } = report([{ text: good }], ["--topics", "topics.csv", "--json"], files);
  expect(JSON.parse(stdout).topics).toMatchObject([{ name: "bags", words: ["bags", "bag", "luggage"] }]);
});

test("targets are groups, or topics if a column makes the groups", () => {
  const posts = ["@North is awful", "#north, again", "Norte is lovely", "southern comfort"].map((text) => ({
    text,
    by: "a",
  }));
  const figures = (...args) =>
    JSON.parse(report(posts, ["--json", "--target", "@north,norte", "--target", "south", ...args]).stdout);
  const expected = [
    { name: "@north", count: 3 },
    { name: "south", count: 0 },
  ];
  expect(figures().groups).toMatchObject(expected);
  expect(figures("--group-by", "by").topics).toMatchObject(expected);
});

test("numbers are no sentiment, in a file of either format version", async () => {
  const folder = scratchFolder();
  const examples = [good, bad, good, bad].map((text, at) => ({ text, label: String(at % 2) }));
  await (await train(examples, { config: "naive-bayes" })).save(join(folder, "flags.senttwi"));
  const flags = report([{ text: bad }], ["--model", join(folder, "flags.senttwi")]);
  expect([flags.data.title, flags.stderr]).toEqual(["Labels in posts.jsonl", expect.stringContaining("100% “1”")]);
  const old = report([{ text: bad }], ["--model", join(root, "test/fixtures/models-1/logistic.senttwi")]);
  expect([old.data.title, old.data.focuses[0].polarity]).toEqual(["Sentiment in posts.jsonl", -1]);
});

test("a column of other labels is passed over with a message, unless it was asked for", () => {
  const posts = [{ text: good, label: "billing" }];
  const { data, stderr } = report(posts);
  expect([data.check, stderr]).toEqual([undefined, expect.stringContaining('"billing" is unknown')]);
  expect(report(posts, ["--label-column", "label"]).status).toBe(1);
});

test("another tool's guess is not taken for the truth, unless it is named", () => {
  const posts = [{ text: good, sentiment: "negative", class: "negative" }];
  const { data, stderr } = report(posts);
  expect([data.all.given, data.all.counts]).toEqual([undefined, [0, 0, 1]]);
  expect(stderr).toMatch(/“sentiment” was passed over.*\n.*“class” was passed over/);
  expect(report(posts, ["--label-column", "sentiment"]).data.all.given).toEqual([1, 0, 0]);
  for (const truth of [{ Label: "neutral" }, { label: "positive", gold_sentiment: "neutral" }]) {
    expect(report([{ ...posts[0], ...truth }]).data.all.given).toEqual([0, 1, 0]);
  }
});

test("private posts are neither counted nor quoted, unless they are asked for", () => {
  const posts = ["public", "direct"].map((visibility) => ({ text: `${good}, ${visibility}`, visibility }));
  const { data, stderr } = report(posts);
  expect([data.count, data.posts.length, stderr]).toEqual([1, 1, expect.stringMatching(/Private posts.*: 1/)]);
  expect(report(posts, ["--include-private"]).data.count).toBe(2);
});

test.each([
  [["--group-by", "brand"], 1, 'there is no column "brand". The columns are "text", "day"'],
  [["--time-zone", "Mars/Olympus"], 2, "is unknown"],
  [["--out", "posts.jsonl"], 2, "would overwrite the input"],
  [["--out", "other.csv"], 2, "an HTML page"],
  [["--random-sample"], 1, "no post of posts.jsonl has one of the model's labels"],
  [["--since", "2026-03-05", "--until", "2026-03-04"], 2, "is after --until"],
  [["--since", "2026-04-01"], 1, "no post is dated from 2026-04-01. The posts are of 2 Mar 2026."],
  [["--until", "03/04/2026"], 2, "the day or the month could come first"],
  [["--topic", "bags="], 2, "has no words"],
  [["--target", "@"], 2, "is empty"],
  [["--target-column", "brand"], 1, 'there is no column "brand"'],
  [["--against", "other.csv", "--out", "other.csv"], 2, "would overwrite the input"],
  [["--labelled", "other.csv"], 1, 'other.csv: The label "billing" is unknown'],
])("%j is refused, and nothing is written", (args, status, message) => {
  const run = report([{ text: good, day: "2026-03-02" }], args, { "other.csv": "text,label\nmy bill,billing\n" });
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
