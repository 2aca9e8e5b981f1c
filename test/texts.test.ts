import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, expect, test } from "vitest";
import { parseTarget } from "../src/cli/options/targets.js";
import { load } from "../src/index.js";
import { senttwi } from "./command.js";

const folder = mkdtempSync(join(tmpdir(), "senttwi-"));
afterAll(() => rmSync(folder, { recursive: true }));
const posts = join(folder, "posts.csv");
const model = await load();
const review = "I love the screen. The battery is awful.";
writeFileSync(
  posts,
  `text,target,polarity
${review},screen,positive
${review},Battery,negative
Das Essen war sehr schlecht,Essen,negative
I love the camera,,positive
I hate the camera,price,negative
`,
);
const run = (command, ...args) => senttwi([command, posts, ...args]);
const column = ({ stdout }, name) => parse(stdout, { columns: true }).map((row) => row[name]);

test("a JSON record has the library's sentences, and only the targets that its post names", () => {
  const { stdout } = run(
    "classify",
    "--model",
    "bundled",
    "--sentences",
    "--target",
    "display,screen",
    "--target",
    "price",
    "--jobs",
    "2",
  );
  const records = stdout.trim().split("\n").map(JSON.parse);
  expect(records[0]).toMatchObject({ ...model.classify(review), sentences: model.classifySentences(review) });
  expect(records[0].targets).toEqual({ display: model.classifyTarget(review, "screen") });
  expect(records[2]).toMatchObject({ label: "neutral", rejected: true });
  expect(records[4].targets).toEqual({});
});

test("a table has empty cells for a rejected post and for a target that is not named, and both are counted", () => {
  const result = run("classify", "--model", "bundled", "--target-column", "target", "--to", "csv");
  expect(column(result, "sentiment_toward_target")).toEqual(["positive", "negative", "", "", ""]);
  expect(column(result, "sentiment").slice(2)).toEqual(["", "positive", "negative"]);
  expect(column(result, "p_neutral")[2]).toBe("");
  expect(result.stderr).toMatch(/1 rejected \(20\.0%\)[^]*not in English.*: 1 .*line 4[^]*no target: 2 .*line 5/);
  const scored = senttwi(["evaluate", posts, "--label-column", "polarity", "--json", "--predictions", "-"], {
    input: result.stdout,
  });
  const { mistakes } = JSON.parse(scored.stdout);
  expect(mistakes.find(({ text }) => text.startsWith("Das"))).toMatchObject({ predicted: "neutral" });
});

test("a table has a row for each sentence, also from one workbook to another", () => {
  const [first, second] = ["first.xlsx", "second.xlsx"].map((name) => join(folder, name));
  run("classify", "--out", first);
  senttwi(["classify", first, "--sentences", "--out", second]);
  const result = senttwi(["classify", second, "--to", "csv"]);
  expect(column(result, "text").slice(0, 2)).toEqual(["I love the screen.", "The battery is awful."]);
  expect(column(result, "sentiment_2").slice(0, 2)).toEqual(["positive", "negative"]);
  expect(column(result, "sentence_start")).toEqual(["0", "19", "0", "19", "0", "0", "0"]);
});

test("evaluate scores every row: toward its target, or else as a whole", () => {
  const { stdout, stderr } = run("evaluate", "--model", "bundled", "--target-column", "target", "--json");
  expect(JSON.parse(stdout).accuracy).toBe(4 / 5);
  expect(stderr).toMatch(/name no target, read as a whole: 2/);
});

test("train and cross-validation learn toward the targets", async () => {
  const [file, out] = ["own.csv", "own.senttwi"].map((name) => join(folder, name));
  const rows = ["lamp", "desk", "rug", "bed"].flatMap((thing) =>
    ["door,keep", `${thing},return`].map((cells) => `zorpy door but blick ${thing},${cells}`),
  );
  writeFileSync(file, ["text,thing,label", ...rows].join("\n"));
  const options = ["--target-column", "thing", "--config", "logistic"];
  senttwi(["train", file, ...options, "--out", out]);
  expect((await load(out)).classifyTarget("zorpy sofa but blick door", "door").label).toBe("return");
  const folds = senttwi(["evaluate", file, ...options, "--folds", "2", "--jobs", "2", "--json"]);
  expect(JSON.parse(folds.stdout).accuracy).toBe(1);
});

test.each([
  [["classify", "--target", " "], 2, /target "" is empty/],
  [["classify", "--target-column", "brand"], 1, /posts\.csv, line 2: there is no column "brand"/],
  [["evaluate", "--target-column", "brand", "--label-column", "polarity"], 1, /there is no column "brand"/],
])("%j is refused", ([command, ...args], status, message) => {
  expect(run(command, ...args)).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
});

test("a comma parts spellings, but not inside a name or a number", () => {
  expect(parseTarget("Acme, Inc.,ACM,1,000 Club,7up")).toEqual(["Acme, Inc.", "ACM", "1,000 Club", "7up"]);
});

test("a target with a comma and a space is one name, and the command says how to give two", () => {
  expect(run("classify", "--target", "battery, charger").stderr).toContain('write "battery,charger"');
  expect(run("classify", "--target", "battery,charger").stderr).not.toContain("one name");
});
