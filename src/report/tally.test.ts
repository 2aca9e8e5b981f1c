import { expect, test } from "vitest";
import { Sample } from "./sample.js";
import { Tally } from "./tally.js";

test("counts survive as the times get coarser, before 1970 too", () => {
  const tally = new Tally(3);
  const expected = new Map();
  for (let post = 0; post < 20_000; post++) {
    const time = post % 10 === 0 ? undefined : Date.UTC(1968, 0, 1, 2 * post);
    tally.add(post % 3, time, "one");
    const key = `${time === undefined ? "" : `${new Date(time).toISOString().slice(0, 7)}-01`} ${post % 3}`;
    expected.set(key, (expected.get(key) ?? 0) + 1);
  }
  const keyOf = (time, label) => `${time === undefined ? "" : new Date(time).toISOString().slice(0, 10)} ${label}`;
  for (const counts of [tally.all, ...tally.largestGroups(1)]) {
    expect(new Map(tally.cellsOf(counts).map(([time, label, count]) => [keyOf(time, label), count]))).toEqual(expected);
  }
});

test("among ever new groups, a large one is found even if it starts late, and the total stays exact", () => {
  const tally = new Tally(1);
  for (let post = 0; post < 100_000; post++) {
    tally.add(0, undefined, post % 100 === 0 ? "early" : post > 60_000 && post % 100 === 1 ? "late" : `user ${post}`);
  }
  expect(tally.all.count).toBe(100_000);
  expect(tally.largestGroups(Infinity).length).toBeLessThanOrEqual(20_000);
  expect(tally.largestGroups(2)).toMatchObject([
    { name: "early", count: 1000, missed: 0 },
    { name: "late", count: 400 },
  ]);
});

test("spellings of a group that differ in case or spaces are one group", () => {
  const tally = new Tally(1);
  for (const name of ["Ring", " ring", "RING ", "__proto__"]) tally.add(0, undefined, name);
  expect(tally.largestGroups(5)).toMatchObject([
    { name: "Ring", count: 3 },
    { name: "__proto__", count: 1 },
  ]);
});

test.each([
  [100_000, 1, 50_000],
  [10_000, 2000, 3000],
])("of %i posts of length %i, %i are sampled, and the first of those come from all over", (count, length, kept) => {
  const sample = new Sample(1);
  for (let row = 0; row < count; row++) sample.offer({ row, text: "x".repeat(length) });
  const items = sample.items();
  expect(items).toHaveLength(kept);
  const quarters = [0, 0, 0, 0];
  for (const { row } of items.slice(0, 2000)) quarters[Math.floor((4 * row) / count)]++;
  // Four standard deviations of a binomial count.
  for (const inQuarter of quarters) expect(Math.abs(inQuarter - 500)).toBeLessThan(78);
});
