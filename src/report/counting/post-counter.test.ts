import { expect, test } from "vitest";
import { PostCounter } from "./post-counter.js";

const post = (label, time, group) => ({ label, time, groups: [[group, label]], tags: [] });

test("counts survive as the times get coarser, before 1970 too", () => {
  const counter = new PostCounter(3);
  const expected = new Map();
  for (let row = 0; row < 20_000; row++) {
    const time = row % 10 === 0 ? undefined : Date.UTC(1968, 0, 1, 2 * row);
    counter.add(post(row % 3, time, "one"));
    const key = `${time === undefined ? "" : `${new Date(time).toISOString().slice(0, 7)}-01`} ${row % 3}`;
    expected.set(key, (expected.get(key) ?? 0) + 1);
  }
  const keyOf = (time, label) => `${time === undefined ? "" : new Date(time).toISOString().slice(0, 10)} ${label}`;
  for (const counts of [counter.all, ...counter.largestGroups(1)]) {
    expect(new Map(counter.cellsOf(counts).map(([time, label, count]) => [keyOf(time, label), count]))).toEqual(
      expected,
    );
  }
});

test("among ever new groups, a large one is found even if it starts late, and the total stays exact", () => {
  const counter = new PostCounter(1);
  for (let row = 0; row < 100_000; row++) {
    counter.add(
      post(0, undefined, row % 100 === 0 ? "early" : row > 60_000 && row % 100 === 1 ? "late" : `user ${row}`),
    );
  }
  expect(counter.all.count).toBe(100_000);
  expect(counter.largestGroups(Infinity).length).toBeLessThanOrEqual(20_000);
  expect(counter.largestGroups(2)).toMatchObject([
    { name: "early", count: 1000, missed: 0 },
    { name: "late", count: 400 },
  ]);
});

test("spellings of a group that differ in case or spaces are one group", () => {
  const counter = new PostCounter(1);
  for (const name of ["Ring", " ring", "RING ", "__proto__"]) counter.add(post(0, undefined, name));
  expect(counter.largestGroups(5)).toMatchObject([
    { name: "Ring", count: 3 },
    { name: "__proto__", count: 1 },
  ]);
});
