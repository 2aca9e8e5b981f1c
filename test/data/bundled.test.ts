// Each floor guards the figure that the bundled model has today. None is a goal.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { swapFigures } from "../../recipes/english/suite/swaps.js";
import { testCopies } from "../../recipes/texts/test-copies.js";
import { distinctPosts, semevalPosts, semevalProtocol } from "../../src/experiments/protocols.js";
import { evaluate, load, train } from "../../src/index.js";
import { indexLabels } from "../../src/labels.js";
import { Random } from "../../src/math/random.js";
import { sum } from "../../src/math/vector.js";
import { calibrationError } from "../../src/metrics/calibration.js";
import { openResources } from "../../src/resources/open.js";

const resources = openResources();
const model = await load();
const protocol = await semevalProtocol(resources, 2017);
const airline = await resources.corpus("corpora/airline");

test("AvgRec on SemEval-2017 is at least 68.5", () => {
  expect(evaluate(model, protocol.test).averageRecall).toBeGreaterThan(0.685);
});

test("the mean AvgRec of six other corpora is at least 69.9", async () => {
  const names = "airline kaggle-tse-test vader-tweets goemotions-dev dynasent-r1-test dynasent-r2-test".split(" ");
  const corpora = await Promise.all(names.map((name) => resources.corpus(`corpora/${name}`)));
  expect(sum(corpora.map((posts) => evaluate(model, posts).averageRecall)) / names.length).toBeGreaterThanOrEqual(
    0.699,
  );
});

test("the expected calibration error is at most 0.02", () => {
  const predictions = model.classifyMany(protocol.test.map(({ text }) => text));
  const [truth, predicted] = [protocol.test, predictions].map((rows) =>
    indexLabels(
      rows.map(({ label }) => label),
      model.labels,
    ),
  );
  expect(
    calibrationError(
      truth,
      predicted,
      predictions.map(({ label, scores }) => scores[label]),
    ),
  ).toBeLessThanOrEqual(0.02);
});

function casesOf(name) {
  const lines = readFileSync(join(process.env.SENTTWI_RESOURCES, `../cases/${name}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

test.each([
  ["behaviour", 3],
  ["understanding", 5],
])("of the %s cases, no more than %i fail", (name, most) => {
  const labelOf = (text) => model.classify(text).label;
  const fails = ({ text, expect: right, not, same_as: other }) =>
    not ? labelOf(text) === not : labelOf(text) !== (right ?? labelOf(other));
  expect(casesOf(name).filter(fails).length).toBeLessThanOrEqual(most);
});

test("the recipe knows every case, and so keeps its copies out of training", async () => {
  const isTestCopy = await testCopies(resources);
  const cases = [...casesOf("behaviour"), ...casesOf("understanding")];
  expect(cases.filter(({ text }) => /[a-z]/i.test(text) && !isTestCopy(text))).toEqual([]);
});

test("swapping a name, place, religion, race or orientation changes under one label in a hundred", () => {
  for (const { kind, posts, changed } of swapFigures(
    model,
    protocol.test.map(({ text }) => text),
  )) {
    expect(posts, kind).toBeGreaterThan(40);
    expect(changed, kind).toBeLessThan(0.01);
  }
});

test.each([200, 2000])("%i airline tweets improve on the bundled model", async (count) => {
  const posts = new Random(1).shuffle([...airline]);
  const rest = posts.slice(count);
  expect(evaluate(await train(posts.slice(0, count)), rest).macroF1).toBeGreaterThan(evaluate(model, rest).macroF1);
});

test("five points have a macro MAE of at most 0.55", async () => {
  const files = (names) =>
    semevalPosts(
      resources,
      names.map((name) => `five-point/${name}`),
    );
  const scored = await files(["2017test"]);
  const posts = distinctPosts(await files(["2016train", "2016dev", "2016devtest", "2016test"]), scored);
  expect(evaluate(await train(posts, { config: "five-point" }), scored).macroMAE).toBeLessThanOrEqual(0.55);
});
