import { describe, expect, test } from "vitest";
import { z } from "zod";
import { range, sum } from "../math/vector.js";
import { quietWork } from "../work.js";
import { bagging } from "./bagging.js";
import { learners } from "./index.js";
import { accuracyOf, fit, scoresOf, separable, tableOf } from "./planted.fixture.js";

describe("bagging", () => {
  /** What each member is shown of 200 rows and 40 columns, in which every value names its column. */
  async function shown(options) {
    const witness = { options: z.strictObject({}), fit: (data) => data };
    const learner = bagging(() => ({ witness }));
    const rows = Array.from(range(200), () => Array.from(range(40), (column) => column + 1));
    const data = tableOf(
      rows,
      rows.map((_, row) => row % 2),
    );
    const chosen = learner.options.parse({ estimators: 30, base: { type: "witness" }, ...options });
    return (await learner.fit(data, chosen, quietWork(1))).members.map(({ fitted }) => fitted);
  }
  const meanOf = (values) => sum(values) / values.length;

  test("without replacement, a member gets exactly its share of rows and columns", async () => {
    const members = await shown({ maxSamples: 0.5, maxFeatures: 0.875, bootstrap: false });
    for (const { rows, weights } of members)
      expect([rows.rowCount, sum(weights), rows.columnCount]).toEqual([100, 100, 35]);
    expect(new Set(members.map(({ rows }) => rows.values.slice(0, 35).join())).size).toBe(30);
  });

  test("with replacement, it gets about 1 - 1/e of them, and a row weighs as often as it was drawn", async () => {
    const members = await shown({ bootstrapFeatures: true });
    for (const { weights } of members) expect(sum(weights)).toBe(200);
    expect(meanOf(members.map(({ rows }) => rows.rowCount / 200))).toBeCloseTo(1 - 1 / Math.E, 1);
    expect(meanOf(members.map(({ rows }) => rows.columnCount / 40))).toBeCloseTo(1 - 1 / Math.E, 1);
  });

  test("a tree uses only the columns that it drew", async () => {
    const learner = { type: "bagging", estimators: 20, maxFeatures: 0.01 };
    const { members } = await fit(learner, separable(90, 3, 1));
    const used = members.map(({ fitted }) => new Set(fitted.nodes.filter((node) => node < fitted.columnCount)).size);
    expect(Math.max(...used)).toBe(1);
  });

  test("another seed gives other members", async () => {
    const [first, second] = await Promise.all(
      [1, 2].map((seed) => fit({ type: "bagging", estimators: 5 }, separable(90, 3, 1), quietWork(seed))),
    );
    expect(first).not.toEqual(second);
  });
});

test("a random forest's trees start at many columns, and bagged ones at the best", async () => {
  const rootsOf = async (type) =>
    new Set((await fit({ type, estimators: 40 }, separable(200, 2, 1))).members.map(({ fitted }) => fitted.nodes[0]));
  expect((await rootsOf("bagging")).size).toBe(2);
  expect((await rootsOf("random-forest")).size).toBeGreaterThan(4);
});

describe.each(["SAMME", "SAMME.R"])("AdaBoost with %s", (algorithm) => {
  const learner = { type: "adaboost", algorithm };

  test("learns a band that no stump can", async () => {
    const data = tableOf([[1], [2], [3], [4], [5], [6]], [0, 0, 1, 1, 0, 0]);
    expect(accuracyOf(learner, await fit({ ...learner, estimators: 1 }, data), data)).toBeLessThan(1);
    expect(accuracyOf(learner, await fit(learner, data), data)).toBe(1);
  });

  test("stops at a member without error", async () => {
    expect((await fit(learner, separable(40, 2, 1))).members).toHaveLength(1);
  });

  test("gives equal scores where nothing can be learned", async () => {
    const data = tableOf([[1], [1]], [0, 1]);
    expect(scoresOf(learner, await fit(learner, data), data)[0]).toEqual([0.5, 0.5]);
  });

  test("stays finite at the highest learning rate", async () => {
    const clean = separable(90, 3, 1);
    const data = { ...clean, labels: clean.labels.map((label, row) => (row % 5 === 0 ? 0 : label)) };
    for (const base of [{ type: "tree", maxDepth: 3 }, { type: "naive-bayes" }, { type: "logistic" }]) {
      const fitted = await fit({ ...learner, learningRate: 10, estimators: 100, base }, data);
      for (const scores of scoresOf(learner, fitted, data)) expect(sum(scores)).toBeCloseTo(1);
    }
  });
});

const rowLearners = Object.keys(learners);

test.each(rowLearners)("%s can be the base of both ensembles", async (name) => {
  for (const type of ["adaboost", "bagging"]) {
    const fitted = await fit({ type, estimators: 3, base: { type: name } }, separable(90, 3, 1));
    expect(accuracyOf({ type }, fitted, separable(60, 3, 2))).toBeGreaterThan(0.9);
  }
});

test.each([
  ["adaboost", { estimators: 0 }],
  ["adaboost", { learningRate: 0 }],
  ["adaboost", { base: { type: "constructor" } }],
  ["bagging", { maxSamples: 1.5 }],
  ["bagging", { base: { type: "tree", maxDepth: 0 } }],
  ["random-forest", { maxFeatures: "log" }],
])("%s refuses %j", (type, options) => {
  expect(learners[type].options.safeParse(options).success).toBe(false);
});

test("a base without a type changes the default base, and one with a type replaces it", () => {
  const baseOf = (base) => learners.adaboost.options.parse({ base }).base;
  expect(baseOf({ minLeaf: 5 })).toMatchObject({ type: "tree", maxDepth: 1, minLeaf: 5 });
  expect(baseOf({ type: "tree" })).toMatchObject({ type: "tree", maxDepth: null });
});
