import { expect, test } from "vitest";
import { evaluate, load, train } from "../../dist/index.js";
import { semevalProtocol } from "../../src/experiments/protocols.js";
import { openResources } from "../../src/resources/open.js";

const posts = semevalProtocol(openResources(), 2016);

// The thesis's table 5.2. Bagging has 150 of its 1,000 trees here; `senttwi replicate senttwi` runs them all.
test.each([
  ["senttwi-fm", {}, 0.5368, 0.6414],
  ["senttwi-adaboost", {}, 0.57, 0.6301],
  ["senttwi-bagging", { "learner.estimators": 150 }, 0.5687, 0.6272],
])("%s reaches the thesis's figures after saving and loading", async (config, set, f1PN, accuracy) => {
  const { train: examples, test: unseen } = await posts;
  const model = await train(examples, { config, set });
  const loaded = await load(model.toBytes());
  const texts = unseen.slice(0, 200).map(({ text }) => text);
  expect(loaded.classifyMany(texts)).toEqual(model.classifyMany(texts));
  const measures = evaluate(loaded, unseen);
  expect(measures.f1PN).toBeGreaterThanOrEqual(f1PN);
  expect(measures.accuracy).toBeGreaterThanOrEqual(accuracy - 0.01);
});
