import { expect, test } from "vitest";
import { train } from "../index.js";

const features = [{ type: "words", minDf: 1 }];
const copies = (count, example) => Array.from({ length: count }, () => example);
// With hard labels, "fine" and "great" would be the same word.
const posts = [
  ...copies(30, { text: "fine", scores: { negative: 0.4, positive: 0.6 } }),
  ...copies(30, { text: "great", scores: { negative: 0.1, positive: 0.9 } }),
  ...copies(30, { text: "awful", label: "negative" }),
];

test.each([
  { type: "logistic", C: 1000 },
  { type: "ordinal", C: 1000 },
  { type: "naive-bayes", alpha: 1e-6 },
  { type: "tree" },
  { type: "bagging", base: { type: "logistic", C: 1000 } },
  { type: "random-forest" },
  { type: "adaboost" },
  { type: "factorization-machine" },
])("$type learns the scores, and not only the likeliest label", async (learner) => {
  const model = await train(posts, { config: { features, learner }, jobs: 1 });
  const [fine, great, awful] = model.classifyMany(["fine", "great", "awful"]).map(({ scores }) => scores.positive);
  expect(Math.abs(fine - 0.6)).toBeLessThan(0.1);
  expect(great).toBeGreaterThan(fine + 0.15);
  expect(awful).toBeLessThan(0.25);
});

test("a class's weight multiplies its scores", async () => {
  const config = { features, learner: { type: "logistic", C: 1000 }, classWeights: { negative: 1.5 } };
  expect((await train(posts, { config, jobs: 1 })).classify("fine").scores.positive).toBeCloseTo(0.5, 2);
});

test("a label that is never the likeliest is learnt, and development posts keep the scores of the rest", async () => {
  const scored = copies(9, { text: "fine", scores: { a: 0.7, b: 0.3 } });
  const config = { features, learner: { type: "logistic", C: 1000 } };
  const model = await train(scored, { config, dev: [{ text: "other", label: "a" }], jobs: 1 });
  expect(model.classify("fine").scores.b).toBeCloseTo(0.3, 1);
});

test("a label counts before scores", async () => {
  const corrected = posts.map((post) => (post.text === "great" ? { ...post, label: "negative" } : post));
  expect((await train(corrected, { config: "logistic", jobs: 1 })).classify("great").label).toBe("negative");
});

test.each([
  [{ negative: -0.1, positive: 1.1 }, 'the score of "negative" is "-0.1"'],
  [{ negative: "0.5", positive: 0.5 }, 'the score of "negative"'],
  [{ negative: 20, positive: 80 }, "the scores sum to 100"],
  [{}, "the scores sum to 0"],
])("the scores %j are refused", async (scores, cause) => {
  await expect(train([posts[0], { text: "hm", scores }])).rejects.toThrow(`Example 2: ${cause}`);
});
