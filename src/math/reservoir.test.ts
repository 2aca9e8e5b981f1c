import { expect, test } from "vitest";
import { Reservoir } from "./reservoir.js";

test.each([
  [100_000, 1, 50_000],
  [10_000, 2000, 3000],
])("of %i posts of length %i, %i are sampled, and the first of those come from all over", (count, length, kept) => {
  const sample = new Reservoir(1, { posts: 50_000, characters: 6_000_000 }, (item) => item);
  for (let row = 0; row < count; row++) sample.offer({ row, text: "x".repeat(length) });
  const items = sample.items();
  expect(items).toHaveLength(kept);
  const quarters = [0, 0, 0, 0];
  for (const { row } of items.slice(0, 2000)) quarters[Math.floor((4 * row) / count)]++;
  // Four standard deviations of a binomial count.
  for (const inQuarter of quarters) expect(Math.abs(inQuarter - 500)).toBeLessThan(78);
});
