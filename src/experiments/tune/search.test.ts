import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { resolveConfiguration } from "../../config/resolve-configuration.js";
import { range } from "../../math/vector.js";
import { testRows } from "../../pipeline/splits.js";
import { parseGrid } from "./grid.js";
import { difference } from "./identity.js";
import { fitKey } from "./scoring.js";
import { search } from "./search.js";

afterEach(() => void vi.useRealTimers());

const rows = range(5000);
const splits = {
  set: { labels: rows.map((row) => row % 2), labelNames: ["negative", "positive"] },
  foldOf: rows.map((row) => row % 5),
  foldCount: 5,
};

/** Errs on 10 posts in 1000 for each step from C = 20 and minDf = 2. A fit on all posts takes a second of a fake clock. */
function planted() {
  const fits = [];
  const records = new Map();
  async function fitChain([fit]) {
    const { learner, features } = fit.configuration;
    fits.push(fit);
    if (vi.isFakeTimers()) vi.advanceTimersByTime(1000 * fit.share);
    if (learner.C === 13) return [{ error: "unlucky" }];
    const errors = 10 * (Math.abs(learner.C - 20) + Math.abs(features[0].minDf - 2));
    const predicted = testRows(splits, fit.fold).map((row, index) => (row + Number(index < errors)) % 2);
    return [{ predicted }];
  }
  const store = { find: (name) => records.get(fitKey(name)), add: (record) => records.set(fitKey(record), record) };
  const run = (grids, options = {}) => {
    const configuration = resolveConfiguration("logistic", { "features.0.minDf": 1 });
    const plan = { configuration, grids: grids.map((grid) => parseGrid(grid, "")), measure: "accuracy", seed: 1 };
    return search({ ...plan, ...options }, { splits, lanes: 2, fitChain, progress: () => {} }, store);
  };
  return { fits, records, run };
}

const upTo = (count) => Array.from(range(count), (index) => index + 1);

test("the second stage starts from the first one's winner, and a failed trial stops nothing", async () => {
  const { best, trials, configuration } = await planted().run([
    { "learner.C": [13, 18, 19, 25] },
    { "features.0.minDf": [2, 5] },
  ]);
  expect(trials.map(({ score }) => score?.toFixed(2))).toEqual([undefined, "0.97", "0.98", "0.94", "0.99", "0.96"]);
  expect(trials[0]).toMatchObject({ score: null, error: "unlucky" });
  expect(best.params).toEqual({ "learner.C": 19, "features.0.minDf": 2 });
  expect(configuration).toMatchObject({ learner: { C: 19 }, features: [{ minDf: 2 }] });
});

test("a stage that only makes things worse is passed over, and the least MAE is the best", async () => {
  const grids = [{ "learner.C": [18, 20] }, { "features.0.minDf": [9] }];
  const { best, configuration } = await planted().run(grids, { measure: "macroMAE" });
  expect(best.params).toEqual({ "learner.C": 20 });
  expect(configuration.features[0].minDf).toBe(1);
});

test("whichever fits are lost, a search runs those alone and ends the same", async () => {
  const grids = [{ "learner.C": [18, 19] }, { "features.0.minDf": [2, 5] }];
  const property = fc.asyncProperty(fc.subarray([...range(20)]), async (lost) => {
    const { fits, records, run } = planted();
    const whole = await run(grids);
    const keys = [...records.keys()];
    for (const index of lost) records.delete(keys[index]);
    expect(await run(grids)).toEqual({ ...whole, resumed: 20 - lost.length });
    expect(fits).toHaveLength(20 + lost.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});

test.each([2, 3, 9])("%d shards run each fit once between them, and a shard names no winner early", async (count) => {
  const grids = [{ "learner.C": upTo(7) }];
  const parts = await Promise.all(upTo(count).map((index) => planted().run(grids, { shard: { index, count } })));
  const tried = parts.flatMap(({ trials }) => trials.map(({ params }) => params["learner.C"]));
  expect(tried.toSorted((a, b) => a - b)).toEqual(upTo(7));
  expect(parts.some(({ configuration }) => configuration)).toBe(false);
});

test("halving finds the optimum with a fraction of the work", async () => {
  const { fits, run } = planted();
  const { best, trials } = await run([{ "learner.C": upTo(81) }], { deadline: Date.now() + 1e9 });
  expect(best).toMatchObject({ params: { "learner.C": 20 }, folds: 5, share: 1 });
  expect(trials).toHaveLength(81);
  expect(trials.filter(({ folds }) => folds === 5)).toHaveLength(3);
  expect(fits.reduce((work, { share }) => work + share, 0)).toBeLessThan((81 * 5) / 5);
});

test("halving ends within its budget, and with a result however short that is", async () => {
  vi.useFakeTimers();
  const grids = [{ "learner.C": upTo(81) }];
  const deadline = Date.now() + 30_000;
  const { best, untried } = await planted().run(grids, { deadline });
  expect(Date.now()).toBeLessThanOrEqual(deadline + 1000);
  expect(best.folds).toBe(5);
  expect(untried).toBeGreaterThan(0);
  expect((await planted().run(grids, { deadline })).best.score).toBeGreaterThan(0);
});

test("a search stays the same search when a later version adds options or changes their defaults", () => {
  const rest = { posts: "", files: [], folds: 5, seed: 1, grids: [], foldOf: [] };
  const configuration = { features: [{ type: "words" }], learner: { type: "logistic", C: 2 } };
  const stored = { ...rest, asked: "a name", configuration };
  const called = (asked, C) => ({
    ...rest,
    asked,
    configuration: resolveConfiguration(configuration, { "learner.C": C }),
  });
  expect(difference(stored, called("a file", 2))).toBeUndefined();
  expect(difference(stored, called("a name", 3))).toBeUndefined();
  expect(difference(stored, called("a file", 3))).toMatch(/another configuration/);
});
