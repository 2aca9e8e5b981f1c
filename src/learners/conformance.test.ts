import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { selectRows, sparseFromRows } from "../math/sparse.js";
import { argMax, sum } from "../math/vector.js";
import { decodePlainData, encodePlainData } from "../storage/plain-data.js";
import { quietWork } from "../work.js";
import { learners } from "./index.js";
import { accuracyOf, fit, scoresOf, separable, tableOf } from "./planted.fixture.js";

// Every learner with its defaults, and then each further algorithm that an option selects.
const cases = [
  ...Object.keys(learners).map((type) => ({ type })),
  ...["sgd", "adaptive-sgd", "als"].map((solver) => ({ type: "factorization-machine", solver, iterations: 20 })),
  ...["fixed-thresholds", "learned-thresholds"].map((decision) => ({
    type: "factorization-machine",
    decision,
    iterations: 20,
  })),
  { type: "adaboost", algorithm: "SAMME", base: { type: "tree", maxDepth: 4 } },
  { type: "adaboost", estimators: 5, base: { type: "naive-bayes" } },
  { type: "bagging", estimators: 15, maxFeatures: 0.9, base: { type: "logistic" } },
  { type: "bagging", estimators: 25, maxSamples: 0.5, bootstrap: false, bootstrapFeatures: true },
];

const stamp = { format: "test", version: 1 };
const bytesOf = (fitted) => Buffer.from(encodePlainData(fitted, stamp)).toString("base64");

/** Threads that copy what goes in and out, as real ones do, and finish in the opposite order. */
function pretendThreads(count) {
  let started = 0;
  async function run(task, input) {
    await new Promise((resolve) => setTimeout(resolve, count - (started++ % count)));
    return structuredClone(await task.run(structuredClone(input)));
  }
  return { count, run };
}

function expectDistributions(rows) {
  for (const scores of rows) {
    expect(Math.min(...scores)).toBeGreaterThanOrEqual(0);
    expect(sum(scores)).toBeCloseTo(1, 9);
  }
}

/** The same posts, with the first `count` emptied. */
function withEmptyRows(data, count) {
  const { offsets, indices, values } = data.rows;
  const cut = offsets[count];
  const rest = {
    offsets: offsets.map((at) => Math.max(0, at - cut)),
    indices: indices.slice(cut),
    values: values.slice(cut),
  };
  return { ...data, rows: { ...data.rows, ...rest } };
}

describe.each(cases)("%j", (learner) => {
  const train = separable(300, 3, 1);
  const unseen = separable(60, 3, 2);
  let once;
  const fitted = () => (once ??= fit(learner, train));

  test("learns separable classes, and scores with distributions", async () => {
    expect(accuracyOf(learner, await fitted(), unseen)).toBeGreaterThanOrEqual(0.95);
    expectDistributions(scoresOf(learner, await fitted(), unseen));
  });

  test("learns two classes", async () => {
    expect(accuracyOf(learner, await fit(learner, separable(200, 2, 1)), separable(60, 2, 2))).toBeGreaterThan(0.95);
  });

  test("learns twelve classes", async () => {
    const many = separable(120, 12, 2);
    const model = await fit(learner, separable(720, 12, 1));
    expect(accuracyOf(learner, model, many)).toBeGreaterThan(0.6);
    expectDistributions(scoresOf(learner, model, many));
  });

  test("gives the same bytes for one seed on any number of threads, and leaves its data alone", async () => {
    const copy = structuredClone(train);
    const again = await fit(learner, copy, { ...quietWork(1), threads: pretendThreads(3) });
    expect(bytesOf(again)).toBe(bytesOf(await fitted()));
    expect(copy).toEqual(separable(300, 3, 1));
  });

  test("scores the same after saving, and after a trip to another thread", async () => {
    const model = await fitted();
    const expected = scoresOf(learner, model, unseen);
    expect(scoresOf(learner, decodePlainData(encodePlainData(model, stamp), stamp).data, unseen)).toEqual(expected);
    expect(scoresOf(learner, structuredClone(model), unseen)).toEqual(expected);
  });

  test("scores a row the same whatever came before it", async () => {
    const backwards = { ...unseen, rows: selectRows(unseen.rows, [...unseen.labels.keys()].toReversed()) };
    const model = await fitted();
    expect(scoresOf(learner, model, backwards).toReversed()).toEqual(scoresOf(learner, model, unseen));
  });

  test("believes the heavier of two rows that disagree", async () => {
    const half = separable(150, 2, 3);
    const twice = [...half.labels.keys(), ...half.labels.keys()];
    const labels = Int32Array.from(twice, (row, place) => (place < 150 ? half.labels[row] : 1 - half.labels[row]));
    for (const [first, second, accuracy] of [
      [1.9, 0.1, 1],
      [0, 2, 0],
    ]) {
      const weights = Float64Array.from(twice, (_, place) => (place < 150 ? first : second));
      const model = await fit(learner, { ...half, rows: selectRows(half.rows, twice), labels, weights });
      expect(Math.abs(accuracyOf(learner, model, half) - accuracy)).toBeLessThan(0.15);
    }
  });

  test("takes empty rows, in training and after", async () => {
    const model = await fit(learner, withEmptyRows(train, 30));
    expect(accuracyOf(learner, model, unseen)).toBeGreaterThan(0.9);
    expectDistributions(scoresOf(learner, model, withEmptyRows(unseen, 60)));
    expectDistributions(scoresOf(learner, await fit(learner, withEmptyRows(separable(6, 3, 1), 6)), unseen));
  });

  test("does not choose a class that has no rows", async () => {
    const rows = [...train.labels.keys()].filter((row) => train.labels[row] !== 2);
    const labels = Int32Array.from(rows, (row) => train.labels[row]);
    const data = { ...train, rows: selectRows(train.rows, rows), labels, weights: train.weights.slice(0, rows.length) };
    const scores = scoresOf(learner, await fit(learner, data), data);
    expectDistributions(scores);
    expect(scores.map(argMax)).not.toContain(2);
  });

  test("gives distributions on any small table", async () => {
    const row = fc.array(fc.constantFrom(0, 0, 1, 1e-6, 0.5, 3, 1000, -2), { minLength: 3, maxLength: 3 });
    const example = fc.record({ row, weight: fc.constantFrom(0.01, 1, 20) });
    await fc.assert(
      fc.asyncProperty(fc.array(example, { minLength: 3, maxLength: 10 }), async (examples) => {
        const rows = examples.map((item) => item.row);
        const data = tableOf(
          rows,
          examples.map((_, index) => index % 3),
          examples.map(({ weight }) => weight),
        );
        const wider = { ...data, rows: sparseFromRows([...rows, [1e6, 1e6, 1e6]]) };
        expectDistributions(scoresOf(learner, await fit(learner, data), wider));
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test.runIf("prefix" in learners[learner.type])("has a prefix that equals a smaller fit", async () => {
    const noisy = { ...train, labels: train.labels.map((label, row) => (row % 7 === 0 ? (label + 1) % 3 : label)) };
    const [small, large] = await Promise.all([3, 8].map((estimators) => fit({ ...learner, estimators }, noisy)));
    expect(bytesOf(large)).not.toBe(bytesOf(small));
    expect(bytesOf(learners[learner.type].prefix(large, 3))).toBe(bytesOf(small));
  });
});
