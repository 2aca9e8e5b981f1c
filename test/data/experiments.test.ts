import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, senttwi } from "../command.js";
import { scratchFile } from "../files.js";

const semeval = (name) => join(process.env.SENTTWI_RESOURCES, "semeval", `${name}.tsv`);
const json = (...args) => JSON.parse(senttwi([...args, "--json"], { env: { SENTTWI_CACHE: scratchFolder() } }).stdout);

test("predictions for 2016test, whose ids repeat, score as their model does in any order", () => {
  const gold = semeval("2016test");
  const lines = senttwi(["classify", gold, "--to", "semeval"]).stdout.trimEnd().split("\n");
  const { count, confusion } = json("evaluate", gold);
  expect(count).toBe(20_632);
  const reversed = scratchFile("reversed.tsv", lines.toReversed().join("\n"));
  const bare = scratchFile("bare.tsv", lines.map((line) => line.split("\t", 2).join("\t")).join("\n"));
  for (const file of [reversed, bare])
    expect(json("evaluate", gold, "--predictions", file).confusion).toEqual(confusion);
});

test("calling every five-point post 0 has a macro MAE of 1.2", () => {
  // Each true label has one vote: (2 + 1 + 0 + 1 + 2) / 5.
  const gold = semeval("five-point/2017test");
  const zeros = scratchFile("zeros.txt", readFileSync(gold, "utf8").replace(/[^\n]+/g, "0"));
  expect(json("evaluate", gold, "--predictions", zeros).macroMAE).toBeCloseTo(1.2, 12);
});

test("a small ablation has the thesis's baseline, and its finding that the lexicons matter most", () => {
  const size = "--learners adaboost --seeds 1 --posts 2000 --estimators 30 --jobs 1".split(" ");
  const { figures } = json("replicate", "senttwi", "--ablation", ...size);
  const f1PN = figures.filter(({ name }) => name.endsWith("F1PN")).toSorted((a, b) => a.ours - b.ours);
  expect(figures).toHaveLength(28);
  expect(f1PN.slice(0, 2).map(({ name }) => name)).toEqual([
    "Baseline AdaBoost F1PN",
    "- Sentiment Lexicons AdaBoost F1PN",
  ]);
  for (const { paper, ours } of figures.slice(-2)) expect(ours).toBeCloseTo(paper, 4);
});
