import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../math/vector.js";
import { stratifiedFolds } from "./folds.js";

const spread = (counts) => Math.max(...counts) - Math.min(...counts);
const labelLists = fc
  .array(fc.nat(3), { minLength: 1, maxLength: 80, size: "max" })
  .map((list) => Int32Array.from(list));
const foldCounts = fc.integer({ min: 2, max: 6 });

test("folds differ by at most one row, in all and in each class", () => {
  const property = fc.property(labelLists, foldCounts, (labels, count) => {
    const folds = stratifiedFolds(labels, range(labels.length), count, 1);
    expect(spread(folds.map(({ test }) => test.length))).toBeLessThanOrEqual(1);
    for (const label of new Set(labels)) {
      expect(spread(folds.map(({ test }) => test.filter((row) => labels[row] === label).length))).toBeLessThanOrEqual(
        1,
      );
    }
  });
  fc.assert(property, { seed: 1 });
});

test("every row is tested once, and never trained on beside a copy of it", () => {
  const property = fc.property(labelLists, foldCounts, fc.integer({ min: 1, max: 30 }), (labels, count, period) => {
    const groups = range(labels.length).map((row) => row % period);
    const folds = stratifiedFolds(labels, groups, count, 1);
    expect(Int32Array.from(folds.flatMap(({ test }) => [...test])).sort()).toEqual(range(labels.length));
    for (const { train, test } of folds) {
      expect(train.length + test.length).toBe(labels.length);
      expect(train.some((row) => test.some((other) => groups[other] === groups[row]))).toBe(false);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("the seed alone decides the folds", () => {
  const labels = range(50).map((row) => row % 2);
  const folds = (seed) => stratifiedFolds(labels, range(50), 5, seed);
  expect(folds(1)).toEqual(folds(1));
  expect(folds(1)).not.toEqual(folds(2));
});
