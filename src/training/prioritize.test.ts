import { expect, test } from "vitest";
import { noisyTickets } from "../../test/noisy-tickets.js";
import { evaluate, load, train } from "../index.js";

// With 500 complaints to fit on, chance alone moves the recall by about 1.3 points.
const [posts, fresh] = [noisyTickets(5000, 1), noisyTickets(10_000, 2)];
const complaints = fresh.filter(({ label }) => label === "complaint");
const words = [{ type: "words" }];
const balanced = { features: words, classWeights: "balanced", learner: { type: "logistic", tolerance: 0.01 } };
const fit = (options, examples = posts) => train(examples, { config: "naive-bayes", jobs: 1, ...options });
const recallOf = (model) => evaluate(model, complaints).perClass.complaint.recall;
const configurations = {
  "a balanced model": balanced,
  "nearly hard scores": { features: words, learner: { type: "naive-bayes", alpha: 1e-9 } },
  "an ensemble": { ensemble: { method: "plurality", members: ["naive-bayes", balanced] } },
};

test.each(Object.entries(configurations))("with %s, recall rises, and lands on 0.9", async (_, config) => {
  const before = recallOf(await fit({ config }));
  const raised = recallOf(await fit({ config, prioritize: ["complaint"] }));
  expect(raised).toBeGreaterThan(before + (1 - before) / 4);
  const aimed = await fit({ config, prioritize: ["Complaint"], recall: 0.9 });
  expect(Math.abs(recallOf(await load(aimed.toBytes())) - 0.9)).toBeLessThan(0.05);
});

test("a single tree's hard scores are smoothed, and the recall lands", async () => {
  const config = { features: words, learner: { type: "tree" } };
  const model = await fit({ config, prioritize: ["complaint"], recall: 0.9 });
  expect(model.card.priorities.smoothed).toBe(true);
  expect(Math.abs(recallOf(model) - 0.9)).toBeLessThan(0.05);
});

test("prioritizing replaces an ensemble's own priority for labels that the posts lack", async () => {
  const config = { ensemble: { method: "priority", priority: ["negative"], members: ["naive-bayes"] } };
  await expect(fit({ config })).rejects.toThrow('"negative" is unknown');
  expect(recallOf(await fit({ config, prioritize: ["complaint"] }))).toBeGreaterThan(recallOf(await fit({})));
});

test("copies of a post are not taken for coarse scores", async () => {
  const repeated = posts.slice(0, 200).flatMap((post) => [post, post, post, post, post]);
  expect((await fit({ prioritize: ["complaint"] }, repeated)).card.priorities.smoothed).toBeUndefined();
});

test("each of two prioritized classes gains, and the card says at what cost", async () => {
  const [plain, model] = [await fit({}), await fit({ prioritize: ["complaint", "question"] })];
  const [before, after] = [plain, model].map((one) => evaluate(one, fresh).perClass);
  for (const label of ["complaint", "question"])
    expect(after[label].recall).toBeGreaterThan(before[label].recall + 0.03);
  const [complaint, praise] = model.card.priorities.classes;
  expect([complaint.support, complaint.prioritized, praise.prioritized]).toEqual([500, true, false]);
  expect(Math.abs(complaint.before.precision - before.complaint.precision)).toBeLessThan(0.08);
  expect(Math.abs(complaint.after.precision - after.complaint.precision)).toBeLessThan(0.08);
});

test("two classes that cannot both reach a recall both come nearer to it", async () => {
  const { card } = await fit({ prioritize: ["complaint", "question"], recall: 0.999 });
  for (const { before, after } of card.priorities.classes.filter(({ prioritized }) => prioritized)) {
    expect(after.recall).toBeGreaterThan(before.recall + 0.05);
    expect(after.recall).toBeLessThan(0.99);
  }
});

test("a recall below the model's own lowers nothing", async () => {
  expect(recallOf(await fit({ prioritize: ["complaint"], recall: 0.2 }))).toBeGreaterThanOrEqual(
    recallOf(await fit({})),
  );
});

test("the recall lands also where dev is far larger than the training set", async () => {
  const model = await fit({ prioritize: ["complaint"], recall: 0.9, dev: posts }, noisyTickets(100, 3));
  expect(Math.abs(recallOf(model) - 0.9)).toBeLessThan(0.05);
});

test.each([
  [{ prioritize: ["complaints"] }, '"complaints" is unknown. The labels are "complaint", "praise", "question"'],
  [{ prioritize: "complaint" }, "needs a list"],
  [{ prioritize: ["complaint", "praise", "question"] }, "Every label is prioritized"],
  [{ prioritize: ["complaint"], recall: 90 }, "such as 0.9, not 90"],
  [{ recall: 0.9 }, "Add --prioritize"],
  [{ prioritize: ["complaint"] }, 'The label "complaint" has 2 posts'],
])("%j is refused", async (options, message) => {
  await expect(fit(options, posts.slice(0, 20))).rejects.toThrow(message);
});
