import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { inventSubjectPosts } from "../scripts/invented-subjects.js";
import { readAllPosts } from "../src/io/read.js";
import { senttwi } from "./command.js";
import { jsonLines } from "./files.js";

const cwd = mkdtempSync(join(tmpdir(), "senttwi-"));
afterAll(() => rmSync(cwd, { recursive: true, force: true }));
const run = (args, more = {}) => senttwi(args, { cwd, ...more });
const parse = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const posts = [...inventSubjectPosts(150, 0.2)].filter(({ subject }) =>
  ["tickets", "app", "heating"].includes(subject),
);
const secret = { text: "my secret about the heating", visibility: "direct" };
let first;
let records;
beforeAll(() => {
  first = run(["themes", "--count", "3", "--save", "themes.json", "--jobs", "1"], {
    input: jsonLines(...posts, secret),
  });
  records = parse(first.stdout);
}, 120_000);

test("a subject is one theme, whatever the handle, the language and the sentiment, and its name says which", () => {
  const isRight = ({ input, theme }) => theme.includes(input.subject.replace(/s$/, ""));
  for (const language of ["en", "es"]) {
    const own = records.filter(({ input }) => input.language === language);
    expect(own.filter(isRight).length / own.length).toBeGreaterThan(language === "en" ? 0.9 : 0.6);
  }
  expect(first.stderr).toMatch(/heating.*: \d+ posts \(\d+%\); .*negative.*(\n    @.*){3}/);
});

test("private posts are left out and counted", () => {
  expect([records.length, first.stderr]).toEqual([posts.length, expect.stringMatching(/Private posts.*: 1/)]);
});

test("saved themes, renamed and merged, go to new posts in a table and in a report", async () => {
  const saved = JSON.parse(readFileSync(join(cwd, "themes.json"), "utf8"));
  for (const theme of saved.themes) theme.name = theme.name.includes("heating") ? "=Warmth" : "Paying";
  writeFileSync(join(cwd, "edited.json"), `\ufeff${JSON.stringify(saved)}`);
  const texts = [
    "Why is the heating not on in this cold",
    "The machine ate my coins and printed no ticket",
    "The app logged me out",
    "Our cat had five kittens",
    "",
  ];
  writeFileSync(join(cwd, "next.jsonl"), jsonLines(...texts.map((text) => ({ text }))));
  const from = ["next.jsonl", "--from-themes", "edited.json", "--jobs", "1", "--json"];
  const { themes, other } = JSON.parse(run(["themes", ...from, "--out", "next.xlsx"]).stdout);
  expect([...themes, other].map(({ name, size }) => `${name} ${size}`)).toEqual(["Paying 2", "=Warmth 1", "other 2"]);
  const rows = await readAllPosts(join(cwd, "next.xlsx"));
  expect(rows.map(({ layout, values }) => values[layout.columns.indexOf("theme")])).toEqual([
    "=Warmth",
    "Paying",
    "Paying",
    "other",
    "other",
  ]);
  const report = JSON.parse(run(["report", ...from]).stdout);
  expect(report.themes.map(({ name, count }) => `${name} ${count}`)).toEqual(["Paying 2", "=Warmth 1", "other 1"]);
  expect(report.emotions.map(({ name }) => name)).toContain("anger");
}, 120_000);

test.each([
  [[], 9, 1, "too few posts for themes: 9"],
  [["--count", "4"], 40, 1, "too alike for 4 themes: only 1"],
  [["--count", "1"], 40, 2, "from 2 to 50"],
  [["--save", "themes.json"], 40, 1, "themes.json is there already"],
  [["--from-themes", "few.txt"], 40, 1, "few.txt is not JSON"],
])("%j on %i copies is refused, and nothing is written", (args, count, status, message) => {
  writeFileSync(join(cwd, "few.txt"), "The tram is late\n".repeat(count));
  const refused = run(["themes", "few.txt", "--from", "lines", "--out", "none.csv", ...args]);
  expect([refused.status, refused.stderr, existsSync(join(cwd, "none.csv"))]).toEqual([
    status,
    expect.stringContaining(message),
    false,
  ]);
});
