import { describe, expect, test } from "vitest";
import { evaluate, load, train } from "../index.js";
import { Random } from "../math/random.js";
import { Model } from "../model/model.js";
import { baseOf } from "../pipeline/networks/base-network.js";

const random = new Random(1);
const word = () => Array.from({ length: 7 }, () => random.pick("bcdfghjklmnp")).join("");
const telling = Object.fromEntries(["1", "2", "3"].map((label) => [label, Array.from({ length: 4 }, word)]));

/** Posts with two words that tell their label, and two of this batch's own. */
function posts(labels, each = 15) {
  const own = Array.from({ length: 12 }, word);
  const post = (label) => ({
    text: ["the", ...[own, telling[label], own, telling[label]].map((list) => random.pick(list))].join(" "),
    label,
  });
  return labels.flatMap((label) => Array.from({ length: each }, () => post(label)));
}

const all = ["1", "2", "3"];
const unseen = posts(all, 30);
const depthOf = (classifier) => (baseOf(classifier) ? 1 + depthOf(baseOf(classifier).classifier) : 0);
const words = { type: "words", ngrams: [1, 2], weighting: "tf-idf" };

describe.each([
  ["logistic", "logistic"],
  ["naive Bayes", "naive-bayes"],
  ["ordinal regression", { features: [words], learner: { type: "ordinal", C: 10 } }],
])("%s", (_name, config) => {
  async function firstRound() {
    return train(posts(all), { config, model: await train(posts(all), { config }) });
  }

  test("after 20 rounds, a model is no deeper and not twice as large, and still has a label of the first", async () => {
    const first = await firstRound();
    let model = first;
    for (let round = 1; round < 20; round++) model = await train(posts(["1", "2"]), { config, model: model.toBytes() });
    expect(depthOf(Model.dataOf(model).classifier)).toBe(1);
    expect(model.toBytes().length).toBeLessThan(2 * first.toBytes().length);
    expect(model.labels).toEqual(all);
    const { perClass } = evaluate(await load(model.toBytes()), unseen);
    for (const label of all) expect(perClass[label].recall).toBeGreaterThan(0.8);
  });

  test("what one round teaches outlasts the next", async () => {
    const lesson = ["zorb the", "the zorb too", "zorb zorb and"].map((text) => ({ text, label: "3" }));
    const taught = await train([...posts(all), ...lesson], { config, model: await firstRound() });
    const later = await train(posts(all), { config, model: taught });
    expect(later.classify("zorb").score).toBeGreaterThan(later.classify("quux").score + 0.05);
  });
});

test("the default takes the place of its own kind, keeps a label and adds one", async () => {
  const named = (examples) =>
    examples.map(({ text, label }) => ({ text, label: ["Billing", "Delivery", "Praise"][label - 1] }));
  const first = await train(named(posts(["1", "2"])));
  const lowerCase = named(posts(["2", "3"])).map(({ text, label }) => ({ text, label: label.toLowerCase() }));
  const second = await train(lowerCase, { model: first });
  expect(second.labels).toEqual(["Billing", "Delivery", "praise"]);
  expect(depthOf(Model.dataOf(second).classifier)).toBe(1);
  expect(evaluate(second, named(unseen)).accuracy).toBeGreaterThan(0.9);
});

test("a model of format version 1 is continued, and keeps the label that the posts lack", async () => {
  const old = await load("test/fixtures/models-1/logistic.senttwi");
  const examples = posts(["1", "2"]).map(({ text, label }) => ({ text, label: old.labels[label - 1] }));
  expect((await train(examples, { config: "logistic", model: old })).labels).toEqual(old.labels);
});

test("posts with none of the model's labels are another task, and -1 and 1 stay on its scale", async () => {
  const labelled = (labels) => labels.flatMap((label) => [1, 2].map(() => ({ text: word(), label })));
  const model = await train(labelled(["-2", "-1", "0", "1", "2"]), { config: "logistic" });
  const labelsAfter = async (labels) => (await train(labelled(labels), { config: "logistic", model })).labels;
  expect(await labelsAfter(["spam", "ham"])).toEqual(["ham", "spam"]);
  expect(await labelsAfter(["-1", "+1"])).toEqual(model.labels);
});

describe("a learner that cannot update", () => {
  const config = { features: [words], learner: { type: "tree" } };

  test("wraps the old model, and 20 rounds still load", async () => {
    let model = await train(posts(all), { config });
    for (let round = 0; round < 20; round++) model = await train(posts(all), { config, model });
    expect(evaluate(await load(model.toBytes()), unseen).accuracy).toBeGreaterThan(0.9);
  });

  test("refuses to forget a label", async () => {
    const model = await train(posts(all), { config });
    await expect(train(posts(["1", "2"]), { config, model })).rejects.toThrow('Add posts labelled "3"');
  });
});

test("a typo of one of the model's labels is refused, though the new posts lack the right spelling", async () => {
  const as = (names) => posts(["1", "2"]).map(({ text, label }) => ({ text, label: names[label - 1] }));
  const model = await train(as(["billing", "praise"]), { config: "logistic" });
  const examples = as(["biling", "praise"]).slice(13);
  await expect(train(examples, { config: "logistic", model })).rejects.toThrow(/"biling".*"billing"/);
});
