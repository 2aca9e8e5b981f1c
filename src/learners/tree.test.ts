import fc from "fast-check";
import { expect, test } from "vitest";
import { SenttwiError } from "../errors.js";
import { SparseBuilder, sparseFromRows } from "../math/sparse.js";
import { range } from "../math/vector.js";
import { accuracyOf, fit, scoresOf, tableOf } from "./planted.fixture.js";

const tree = { type: "tree" };
const scoresOn = (fitted, data, rows) => scoresOf(tree, fitted, { ...data, rows: sparseFromRows(rows) });

const tables = fc.array(
  fc.record({
    row: fc.array(fc.constantFrom(0, 0, 0, 1, 2, -1, -2.5, 0.25), { minLength: 4, maxLength: 4 }),
    label: fc.nat(2),
    weight: fc.integer({ min: 1, max: 9 }),
  }),
  { minLength: 2, maxLength: 60, size: "max" },
);
const dataOf = (examples) => tableOf(...["row", "label", "weight"].map((key) => examples.map((item) => item[key])));
const weightOf = (examples) => examples.reduce((total, { weight }) => total + weight, 0);
const shareOf = (examples, c) => weightOf(examples.filter(({ label }) => label === c)) / weightOf(examples);

test("a full tree gives each row the class shares of the rows that equal it", async () => {
  await fc.assert(
    fc.asyncProperty(tables, fc.constantFrom(1, "sqrt"), async (examples, maxFeatures) => {
      const data = dataOf(examples);
      for (const [index, scores] of scoresOf(tree, await fit({ ...tree, maxFeatures }, data), data).entries()) {
        const equals = examples.filter(({ row }) => row.join() === examples[index].row.join());
        expect(scores).toEqual(scores.map((_, c) => expect.closeTo(shareOf(equals, c), 6)));
      }
    }),
    { seed: 1 },
  );
});

test("a stump has the least Gini impurity that trying every split finds", async () => {
  const impurity = (side) =>
    side.length && weightOf(side) * (1 - [0, 1, 2].reduce((total, c) => total + shareOf(side, c) ** 2, 0));
  await fc.assert(
    fc.asyncProperty(tables, async (examples) => {
      const splitAt = (threshold, column) =>
        impurity(examples.filter(({ row }) => row[column] <= threshold)) +
        impurity(examples.filter(({ row }) => row[column] > threshold));
      const least = Math.min(...examples.flatMap(({ row }) => row.map(splitAt)));
      const { nodes, thresholds } = await fit({ ...tree, maxDepth: 1 }, dataOf(examples));
      expect(nodes.length === 1 ? impurity(examples) : splitAt(thresholds[0], nodes[0])).toBeCloseTo(least, 9);
    }),
    { seed: 1 },
  );
});

test.each([
  [2, 6, 4],
  [0, 3, 1.5],
  [-3, 0, -1.5],
  [-6, -2, -4],
  [1, 1 + 2 ** -23, 1],
  [1 + 2 ** -23, 1 + 2 ** -22, 1 + 2 ** -23],
])("the threshold between %d and %d is %d", async (low, high, threshold) => {
  const data = tableOf([[low], [high]], [0, 1]);
  const fitted = await fit(tree, data);
  expect([...fitted.thresholds]).toEqual([threshold]);
  expect(accuracyOf(tree, fitted, data)).toBe(1);
});

test("a column with more values than bins is split between bins", async () => {
  const values = Array.from(range(100), (row) => [row + 1]);
  const data = tableOf(
    values,
    values.map(([value]) => Number(value > 48)),
  );
  expect([...(await fit({ ...tree, maxDepth: 1, bins: 100 }, data)).thresholds]).toEqual([48.5]);
  expect([...(await fit({ ...tree, maxDepth: 1, bins: 4 }, data)).thresholds]).toEqual([50.5]);
});

test("a zero that is stored counts as any other zero", async () => {
  const data = tableOf([[1], [5], [0], [0]], [1, 0, 0, 0]);
  data.rows.values[1] = 0;
  expect(scoresOn(await fit(tree, data), data, [[0], [1]])).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test("a tree may be deeper than the call stack, on more columns than 16 bits can number", async () => {
  const rows = new SparseBuilder();
  for (const row of range(24_000)) {
    // A word of its own for every other row; then the larger child of each split has all the rest.
    if (row % 2 === 1) rows.add(60_000 + row, 1);
    rows.endRow();
  }
  const labels = range(24_000).map((row) => row % 2);
  const data = { rows: rows.build(84_000), labels, weights: new Float64Array(24_000).fill(1), classCount: 2 };
  const fitted = await fit({ ...tree, maxFeatures: 1e-9 }, data);
  expect(fitted.thresholds).toHaveLength(12_000);
  expect(scoresOn(fitted, data, [[], Array.from(range(84_000), (column) => Number(column === 83_999))])).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test("a damaged tree is refused, or else still reaches a leaf", async () => {
  const data = tableOf(
    [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
    [0, 1, 1, 0],
  );
  const whole = await fit(tree, data);
  for (const damage of [
    { nodes: whole.nodes.slice(0, -1) },
    { nodes: whole.nodes.map(() => 0) },
    { nodes: whole.nodes.with(-1, 999) },
    { thresholds: new Float32Array(0) },
    { leaves: { ...whole.leaves, offsets: whole.leaves.offsets.with(1, 2 ** 31 - 1) } },
  ]) {
    expect(() => scoresOf(tree, { ...whole, ...damage }, data)).toThrow(/The model is damaged/);
  }
  fc.assert(
    fc.property(fc.uint16Array({ max: 4, minLength: 7, maxLength: 7 }), (nodes) => {
      try {
        return scoresOf(tree, { ...whole, nodes }, data).every(([first, second]) => first + second === 1);
      } catch (error) {
        return error instanceof SenttwiError;
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
