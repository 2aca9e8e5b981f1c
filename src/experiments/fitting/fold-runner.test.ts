import { afterEach, expect, test, vi } from "vitest";
import { noisyTickets } from "../../../test/noisy-tickets.js";
import { withFitter } from "../../cli/threads/fitter.js";
import { resolveConfiguration } from "../../config/resolve-configuration.js";
import { extractors } from "../../features/index.js";
import { train } from "../../index.js";
import { learners } from "../../learners/index.js";
import { classCounts, labelledSet, scoresAt } from "../../pipeline/labelled-set.js";
import { crossValidation, splitAt, testRows, trainAndTest } from "../../pipeline/splits.js";
import { predictHeldOut, runFits } from "./schedule.js";

afterEach(() => void vi.restoreAllMocks());

const posts = noisyTickets(150, 1).map(({ text, label }, row) => ({ text: row % 7 ? text : `${text}!!`, label }));
const splits = crossValidation(labelledSet(posts), 3, 1);
const features = [{ type: "words", weighting: "tf-idf", minDf: 2 }, { type: "punctuation" }];
const ensembles = ["standard", "plurality", "stacking"].map((method) => ({
  ensemble: { method, members: ["naive-bayes", { features, learner: { type: "naive-bayes" } }] },
}));
const predict = (configs, chosen = splits) =>
  withFitter(chosen, { jobs: 1 }, (fitter) =>
    predictHeldOut(
      fitter,
      configs.map((config) => ({ configuration: resolveConfiguration(config), seed: 1 })),
      "",
    ),
  );

test("shared work gives what training on each fold's other posts alone gives", async () => {
  const configs = [
    { features, classWeights: "balanced", learner: { type: "logistic" } },
    { features: features.toReversed(), text: { lowercase: true }, learner: { type: "naive-bayes" } },
    ...["adaboost", "bagging", "random-forest"].flatMap((type) =>
      [3, 8].map((estimators) => ({ features, learner: { type, estimators } })),
    ),
    ...ensembles,
    "default",
  ];
  const found = await predict(configs);
  for (const [index, config] of configs.entries()) {
    const model = await train(
      posts.filter((_, row) => splits.foldOf[row] !== index % 3),
      { config, jobs: 1 },
    );
    for (const row of testRows(splits, index % 3)) {
      const { label, scores } = model.classify(posts[row].text);
      expect(splits.set.labelNames[found[index].predicted[row]]).toBe(label);
      const own = scoresAt(found[index].scores, row, model.labels.length);
      expect([...own]).toEqual(model.labels.map((name) => expect.closeTo(scores[name], 6)));
    }
  }
});

test("a fold's words are counted once, and its largest ensemble serves the smaller ones", async () => {
  const [counted, boosted] = [vi.spyOn(extractors.words, "fit"), vi.spyOn(learners.adaboost, "fit")];
  await predict([
    ...[0.5, 1].flatMap((learningRate) =>
      [2, 6, 4].map((estimators) => ({ features, learner: { type: "adaboost", learningRate, estimators } })),
    ),
    { features: features.slice(0, 1), learner: { type: "naive-bayes" } },
  ]);
  expect(counted.mock.calls.map(([documents]) => documents.length)).toEqual([100, 100, 100]);
  expect(boosted.mock.calls.map(([, { estimators }]) => estimators)).toEqual([6, 6, 6, 6, 6, 6]);
});

test("ensembles that differ in their method share their members", async () => {
  const fitted = vi.spyOn(learners["naive-bayes"], "fit");
  await predict(ensembles);
  // In each of three folds, two members are fitted once whole, and five times to hold posts out.
  expect(fitted).toHaveBeenCalledTimes(3 * 2 * 6);
});

test("copies of a post do not give its label away", async () => {
  // The labels say nothing of the texts, so only a leak can beat chance.
  const unrelated = noisyTickets(120, 2).map(({ text }, row) => ({ text, label: row % 4 < 2 ? "a" : "b" }));
  const spellings = [(text) => text, (text) => text.toUpperCase(), (text) => ` ${text.replaceAll(" ", "  ")}`];
  const set = labelledSet(
    spellings.flatMap((spell) => unrelated.map(({ text, label }) => ({ text: spell(text), label }))),
  );
  const [{ predicted }] = await predict(["logistic"], crossValidation(set, 3, 1));
  expect(predicted.filter((label, row) => label === set.labels[row]).length / 360).toBeLessThan(0.65);
  const held = trainAndTest(set, labelledSet(unrelated.slice(0, 20)));
  expect(held.foldOf.filter((fold) => fold < 0)).toHaveLength(300);
});

test("a sample has each class's share, and ten posts of a rare class", () => {
  const large = crossValidation(labelledSet(noisyTickets(500, 1)), 5, 1);
  const { train: sample, test: scored } = splitAt(large, 0, 0.2);
  expect([...classCounts(sample)]).toEqual([10, 56, 16]);
  expect(sample.documents.some((document) => scored.documents.includes(document))).toBe(false);
});

test("a deadline cuts a fit off, and nothing is reported of it", async () => {
  const learner = { type: "factorization-machine", iterations: 100_000, factors: 64 };
  const fit = { configuration: resolveConfiguration({ features, learner }), seed: 1, fold: 0, share: 1 };
  const report = vi.fn();
  await withFitter(splits, { jobs: 1 }, (fitter) => runFits(fitter, [fit], report, Date.now() + 100));
  expect(report).not.toHaveBeenCalled();
});
