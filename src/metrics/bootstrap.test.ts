import fc from "fast-check";
import { expect, test } from "vitest";
import { binomial, resampleCounts } from "../math/multinomial.js";
import { Random } from "../math/random.js";
import { sum } from "../math/vector.js";
import { bootstrapIntervals } from "./bootstrap.js";

test.each([
  [10, 0.3],
  [100, 0.97],
  [1000, 0.4],
  [1e9, 0.001],
])("a binomial draw of %d trials at %d has the mean np and the variance np(1 - p)", (count, chance) => {
  const random = new Random(1);
  const draws = Array.from({ length: 10_000 }, () => binomial(count, chance, random));
  const variance = count * chance * (1 - chance);
  expect(Math.abs(sum(draws) / 10_000 - count * chance)).toBeLessThan(4 * Math.sqrt(variance / 10_000));
  expect(sum(draws.map((draw) => (draw - count * chance) ** 2)) / 10_000 / variance).toBeCloseTo(1, 1);
});

test("a resample has as many items, and none where there were none", () => {
  const property = fc.property(fc.array(fc.oneof(fc.nat(3), fc.nat(1e6))), (counts) => {
    const drawn = resampleCounts(counts, new Random(1));
    expect(sum(drawn)).toBe(sum(counts));
    expect(drawn.every((count, index) => count >= 0 && (counts[index] > 0 || count === 0))).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test("the intervals of accuracy and average recall are those of the normal approximation", () => {
  const matrix = [
    [7200, 1800],
    [400, 600],
  ];
  const intervals = bootstrapIntervals({ labels: ["a", "b"], matrix });
  const errors = {
    accuracy: [0.78, Math.sqrt((0.78 * 0.22) / 10_000)],
    averageRecall: [0.7, Math.sqrt((0.8 * 0.2) / 9000 + (0.6 * 0.4) / 1000) / 2],
  };
  for (const [name, [centre, error]] of Object.entries(errors)) {
    expect(Math.abs((intervals[name][0] - centre) / error + 1.96)).toBeLessThan(0.2);
    expect(Math.abs((intervals[name][1] - centre) / error - 1.96)).toBeLessThan(0.2);
  }
  expect(Object.keys(intervals)).toEqual(["accuracy", "averageRecall", "macroF1"]);
  expect(bootstrapIntervals({ labels: ["a", "b"], matrix })).toEqual(intervals);
});
