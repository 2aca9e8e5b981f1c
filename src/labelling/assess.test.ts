import { expect, test } from "vitest";
import { learnable } from "../training/held-out.js";
import { assess, gainOf } from "./assess.js";

const repeated = (...parts) => parts.flatMap(([value, count]) => Array(count).fill(value));
const posts = (...parts) => repeated(...parts).map((label) => ({ text: label, label }));

/** A model that gives each text the label that `decide` names. */
const modelOf = (labels, decide) => ({
  labels,
  classifyAsync: async (inputs) =>
    inputs.map(({ text }) => ({
      scores: Object.fromEntries(labels.map((label) => [label, Number(label === decide(text))])),
    })),
});

test("two models that agree on 48 posts may still be 4 points apart", () => {
  const truth = repeated([0, 48]);
  expect(gainOf(truth, truth, truth)).toEqual({ share: 0, low: -1.96 / 50, high: 1.96 / 50 });
});

test("a gain counts the posts that were won and lost", () => {
  // 20 won and 5 lost of 98: 15 / 100 ± 1.96 √(26 − 2.25) / 100.
  const gain = gainOf(repeated([0, 98]), repeated([1, 20], [0, 78]), repeated([0, 93], [1, 5]));
  expect(gain).toEqual({ share: 15 / 98, low: expect.closeTo(0.0545, 4), high: expect.closeTo(0.2455, 4) });
});

test("a label with one post is not learnt, and one label alone is no model", () => {
  expect(learnable(posts(["a", 2], ["b", 1], ["c", 2]))).toEqual(posts(["a", 2], ["c", 2]));
  expect(learnable(posts(["a", 5], ["b", 1]))).toEqual([]);
});

test("each stage is trained on the start of the training posts, and the base is held to the labels in use", async () => {
  const training = Array.from({ length: 16 }, (_, row) => ({ text: String(row), label: row % 2 ? "a" : "b" }));
  const random = posts(["a", 15], ["b", 5]);
  const seen = [];
  const train = async (examples) => {
    seen.push(examples);
    return modelOf(["a", "b"], (text) => (examples.length > 8 ? text : "b"));
  };
  const { curve, baseline, gain } = await assess(
    training,
    random,
    modelOf(["x", "a", "b"], () => "x"),
    train,
  );
  expect(seen).toEqual([4, 8, 12, 16].map((size) => training.slice(0, size)));
  expect(curve.map(({ accuracy }) => accuracy.share)).toEqual([0.25, 0.25, 1, 1]);
  expect([baseline.accuracy.share, baseline.commonest, gain.share]).toEqual([0.75, undefined, 0.75]);
  expect(
    (
      await assess(
        training,
        random,
        modelOf(["x", "y"], () => "x"),
        train,
      )
    ).baseline.commonest,
  ).toBe("a");
  expect(
    await assess(
      training,
      random.slice(0, 9),
      modelOf(["x"], () => "x"),
      train,
    ),
  ).toBeUndefined();
});
