import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/command.js";
import { noisyTickets } from "../../test/noisy-tickets.js";
import { resolveConfiguration } from "../config/resolve-configuration.js";
import { methods } from "../ensemble/combiner.js";
import { evaluate, fitWeights, load, train } from "../index.js";
import { Model } from "../model/model.js";

const [posts, dev, fresh] = [noisyTickets(300, 1), noisyTickets(150, 2), noisyTickets(300, 3)];
const members = ["logistic", "naive-bayes"];
const fit = (ensemble, examples = posts, options = {}) =>
  train(examples, { config: { ensemble: { members, ...ensemble } }, jobs: 1, ...options });
const alone = (examples, options = {}) =>
  Promise.all(members.map((config) => train(examples, { config, jobs: 1, ...options })));

test.each(methods)("%s learns, and is the same after saving", async (method) => {
  const model = await fit({ method, priority: ["complaint"] });
  expect(evaluate(model, fresh).accuracy).toBeGreaterThan(0.7);
  const texts = fresh.slice(0, 20).map(({ text }) => text);
  expect((await load(model.toBytes())).classifyMany(texts)).toEqual(model.classifyMany(texts));
});

test("majority voting rejects exactly the posts that two members disagree on", async () => {
  const [model, [first, second]] = [await fit({ method: "majority" }), await alone(posts)];
  const disagree = fresh.map(({ text }) => first.classify(text).label !== second.classify(text).label);
  expect(disagree).toContain(true);
  expect(fresh.map(({ text }) => model.classify(text).rejected === true)).toEqual(disagree);
});

test("weights come from members that saw neither dev nor its copies; the members then learn from all", async () => {
  const copies = dev.map(({ text, label }) => ({ text: text.toUpperCase(), label }));
  const model = await fit({ method: "standard" }, [...posts, ...copies], { dev });
  const scores = (await alone(posts)).map((member) => dev.map(({ text }) => member.classify(text).scores));
  const truth = dev.map(({ label }) => label);
  const expected = await fitWeights(scores, truth, { method: "standard", labels: model.labels });
  const { classifier, card } = Model.dataOf(model);
  for (const [n, weight] of expected.weights.flat().entries()) {
    expect(classifier.combiner.weights.flat()[n]).toBeCloseTo(weight, 6);
  }
  expect(classifier.members).toEqual((await alone([...posts, ...dev])).map((one) => Model.dataOf(one).classifier));
  expect(card.counts).toEqual([45, 315, 90]);
});

test("a member that learns its posts by heart gets no credit for that, even where each is there twice", async () => {
  const byHeart = {
    features: [{ type: "words", ngrams: [5, 5], keepRareTerms: true }],
    learner: { type: "logistic", C: 1000 },
  };
  const model = await fit({ method: "weighted-average", members: [byHeart, "naive-bayes"] }, [...posts, ...posts]);
  expect(Model.dataOf(model).classifier.combiner.weights[0]).toBeLessThan(0.5);
});

test("a saved member stays frozen, with its class scales, also inside another ensemble", async () => {
  const path = join(scratchFolder(), "old.senttwi");
  const saved = await train(dev, { config: "naive-bayes", prioritize: ["complaint"], jobs: 1 });
  await saved.save(path);
  const model = await fit({ members: [{ model: path }, { ensemble: { members: [path] } }] });
  for (const { text } of fresh.slice(0, 20)) {
    expect(model.classify(text).scores.complaint).toBeCloseTo(saved.classify(text).scores.complaint, 12);
  }
});

test("a member with other labels is refused", async () => {
  await expect(fit({ members: ["logistic", { model: "bundled" }] })).rejects.toThrow(
    'this member has the labels "negative", "neutral", "positive", but the posts have "complaint", "praise", "question"',
  );
});

test("a class too small to hold out is refused, unless no weights are fitted", async () => {
  await expect(fit({ method: "standard" }, posts.slice(0, 20))).rejects.toThrow(/"complaint" has 2 posts.*at least 3/);
  await expect(fit({ method: "sum" }, posts.slice(0, 20))).resolves.toBeDefined();
  await expect(fit({ method: "standard" }, posts, { dev: posts })).rejects.toThrow("Apart from the development posts");
  await expect(fit({ method: "standard" }, posts, { dev: dev.slice(1, 9) })).rejects.toThrow(
    'No development post has the label "complaint"',
  );
});

test("a path leads into a named member, and a fault is reported at its own path", () => {
  const config = { ensemble: { members } };
  const { ensemble } = resolveConfiguration(config, { "ensemble.members.0.learner.C": 7, "ensemble.priority": "a,b" });
  expect(ensemble).toMatchObject({ priority: ["a", "b"], members: [{ learner: { type: "logistic", C: 7 } }, {}] });
  expect(() => resolveConfiguration(config, { "ensemble.members.1.learner.alpha": -1 })).toThrow(
    '"ensemble.members.1.learner.alpha" is -1',
  );
  expect(() => resolveConfiguration(config, { "ensemble.metod": "sum" })).toThrow('path is "ensemble.method"');
  expect(() => resolveConfiguration(config, { "ensemble.method": "best" })).toThrow(/"ensemble.method" is "best".*sum/);
  expect(() => resolveConfiguration({ ensemble: { members: ["logistik"] } })).toThrow('is named "logistik"');
});
