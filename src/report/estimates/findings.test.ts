import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../math/random.js";
import { findChanges } from "./changes.js";
import { periodStanding } from "./findings.js";
import { beyondChance, lead, wilson } from "./intervals.js";

const focus = { labels: [0] };
const standingOf = (...pairs) =>
  periodStanding(
    pairs.map((pair) => pair.split("/").map(Number)).map(([count, total]) => [count, total - count]),
    focus,
  );

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("%i of %i have the score interval of Newcombe's (1998) examples", (count, total, low, high) => {
  expect(wilson(count / total, total)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test("the test of two proportions, and the normal quantiles", () => {
  expect(lead({ count: 60, total: 100 }, { count: 40, total: 100 })).toBeCloseTo(0.19 / Math.sqrt(0.25 * 0.02), 9);
  expect([1, 2, 10, 50].map(beyondChance)).toEqual([1.645, 1.96, 2.576, 3.09].map((z) => expect.closeTo(z, 2)));
});

test("the evidence decides: neither the largest group, nor one of two angry posts", () => {
  expect(standingOf("6/21", "17/19", "2/2", "4/18", "5/19").clear).toMatchObject([{ index: 1 }]);
  expect(standingOf("6/21", "12/19", "1/1", "7/19", "7/19")).toMatchObject({ leader: undefined, isThin: true });
  expect(standingOf("300/1000", "300/1000")).toMatchObject({ leader: undefined, isThin: false });
});

test("a lead that chance could explain is called so", () => {
  expect(standingOf("60/100", "40/100")).toMatchObject({ clear: [{ index: 0 }], rival: undefined });
  expect(standingOf("60/100", "55/100")).toMatchObject({ leader: { index: 0 }, clear: [] });
  expect(standingOf("70/100", "66/100", "20/100").rival.index).toBe(1);
});

test("a leader is the first row, though a larger group's interval starts higher", () => {
  const groups = fc.array(fc.tuple(fc.nat(400), fc.nat(40)), { minLength: 2, maxLength: 8 });
  const property = fc.property(groups, (counts) => {
    const { leader, ranked } = periodStanding(counts, focus);
    return leader === undefined || leader === ranked[0];
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a leader is always above the overall share", () => {
  const groups = fc.array(fc.tuple(fc.nat(60), fc.nat(60)), { minLength: 1, maxLength: 8 });
  const property = fc.property(groups, (counts) => {
    const { leader, overall } = periodStanding(counts, focus);
    return leader === undefined || leader.share > overall.share;
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("where all groups are alike, at most about one run in twenty finds a leader, or a change among them", () => {
  const random = new Random(1);
  const group = () => {
    const count = Array.from({ length: 60 }).filter(() => random.uniform() < 0.4).length;
    return { counts: [count, 60 - count], rejected: 0 };
  };
  const side = () => ({
    all: { counts: [240, 360], rejected: 0, byTag: [] },
    groups: Array.from({ length: 10 }, group),
  });
  let [leaders, changes] = [0, 0];
  for (let run = 0; run < 400; run++) {
    const now = side();
    const rows = now.groups.map(({ counts }) => counts);
    if (periodStanding(rows, focus).clear.length > 0) leaders++;
    if (findChanges(side(), now, { focuses: [focus], tags: [] }).some(({ isClear }) => isClear)) changes++;
  }
  expect(Math.max(leaders, changes)).toBeLessThan(28);
});
