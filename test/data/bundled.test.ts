import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { distinctPosts, semevalPosts, semevalProtocol } from "../../src/experiments/protocols.js";
import { evaluate, load, tokenize, train } from "../../src/index.js";
import { indexLabels } from "../../src/labels.js";
import { Random } from "../../src/math/random.js";
import { calibrationError } from "../../src/metrics/calibration.js";
import { openResources } from "../../src/resources/open.js";

const resources = openResources();
const model = await load();
const protocol = await semevalProtocol(resources, 2017);
const airline = await resources.corpus("corpora/airline");

test("AvgRec is above that of the winner of SemEval-2017", () => {
  expect(evaluate(model, protocol.test).averageRecall).toBeGreaterThan(0.681);
});

test("AvgRec on the airline tweets is at least 72", () => {
  expect(evaluate(model, airline).averageRecall).toBeGreaterThanOrEqual(0.72);
});

test("the expected calibration error is at most 0.05", () => {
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
  ).toBeLessThanOrEqual(0.05);
});

test("nine in ten of the behaviour cases pass, and every pair of spellings", () => {
  const file = join(process.env.SENTTWI_RESOURCES, "../cases/behaviour.jsonl");
  const cases = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const labelOf = (text) => model.classify(text).label;
  const labelled = cases.filter((one) => !("same_as" in one));
  const missed = labelled.filter((one) =>
    one.expect ? labelOf(one.text) !== one.expect : labelOf(one.text) === one.not,
  );
  expect(missed.length / labelled.length, JSON.stringify(missed)).toBeLessThanOrEqual(0.1);
  expect(cases.filter((one) => "same_as" in one && labelOf(one.text) !== labelOf(one.same_as))).toEqual([]);
});

test.each([
  // Some of these are in no list of the source.
  [
    "names",
    "john mary david sarah chris mike paul tom kate donald obama hillary",
    "Emma Liam Deshawn Latisha Fatma Svetlana Mateo Hakim Lakshmi Bob Rose Chloe",
  ],
  [
    "groups",
    "muslim muslims christian christians gay women men black white jewish mexican american",
    "hindu atheist lesbian asian irish immigrants women men jews latino nepali peruvian",
  ],
])("swapping %s changes under one label in fifty", (_, found, others) => {
  const [targets, random] = [new Set(found.split(" ")), new Random(1)];
  const changes = protocol.test.flatMap(({ text }) => {
    const token = tokenize(text).find(({ form, kind }) => kind === "word" && targets.has(form));
    if (!token) return [];
    const swapped = text.slice(0, token.start) + random.pick(others.split(" ")) + text.slice(token.end);
    return model.classify(swapped).label !== model.classify(text).label;
  });
  expect(changes.length).toBeGreaterThan(200);
  expect(changes.filter(Boolean).length / changes.length).toBeLessThan(0.02);
});

test.each([200, 2000])("%i airline tweets improve on the bundled model", async (count) => {
  const posts = new Random(1).shuffle([...airline]);
  const rest = posts.slice(count);
  expect(evaluate(await train(posts.slice(0, count)), rest).macroF1).toBeGreaterThan(evaluate(model, rest).macroF1);
});

test("five points have a macro MAE of at most 0.60", async () => {
  const files = (names) =>
    semevalPosts(
      resources,
      names.map((name) => `five-point/${name}`),
    );
  const scored = await files(["2017test"]);
  const posts = distinctPosts(await files(["2016train", "2016dev", "2016devtest", "2016test"]), scored);
  expect(evaluate(await train(posts, { config: "five-point" }), scored).macroMAE).toBeLessThanOrEqual(0.6);
});
