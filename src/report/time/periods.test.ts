import fc from "fast-check";
import { expect, test } from "vitest";
import { PostCounter } from "../counting/post-counter.js";
import { dateRange } from "./date-range.js";
import { choosePeriods } from "./periods.js";
import { wallClock } from "./wall-clock.js";

const [hour, day] = [3_600_000, 86_400_000];
const start = Date.parse("2026-03-04T00:00:00Z");
const spread = (count, length) => Array.from({ length: count }, (_, at) => start + Math.floor((at * length) / count));

function periodsOf(times, groupCount = 0) {
  const counter = new PostCounter(1);
  for (const time of times) counter.add({ label: 0, time, groups: [], topics: [], tags: [] });
  return choosePeriods(counter.cellsOf(counter.all), counter.tick, groupCount);
}

test.each([
  [5000, hour, "minute", 60],
  [5000, 6 * hour, "10 minutes", 36],
  [5000, 2 * day, "hour", 48],
  [5000, 8 * day, "day", 8],
  [12, 4 * day, "day", 4],
  [5000, 364 * day, "week", 53],
  [300, 364 * day, "month", 13],
  [5000, 3650 * day, "quarter", 41],
])("%i posts over %i ms are shown by %s", (count, length, unit, periods) => {
  const { unit: chosen, starts } = periodsOf(spread(count, length));
  expect([chosen.name, starts.length]).toEqual([unit, periods]);
});

test("weeks start on Monday, and groups get longer periods", () => {
  expect(new Date(periodsOf(spread(3000, 364 * day)).starts[0]).toISOString()).toBe("2026-03-02T00:00:00.000Z");
  expect(periodsOf(spread(3000, 364 * day), 6).unit.name).toBe("month");
  expect(periodsOf(spread(3000, 3 * day), 6).unit.name).toBe("6 hours");
});

test("dates without times are never split into hours", () => {
  expect(periodsOf(spread(9000, 2 * day).map((time) => time - (time % day))).starts).toEqual([start, start + day]);
});

test("a post dated 1970 is left out, and does not squeeze the others into one period", () => {
  const periods = periodsOf([0, ...spread(1000, 8 * day)]);
  expect([periods.unit.name, periods.starts.length, periods.indexOf(0)]).toEqual(["day", 8, undefined]);
});

test("posts without times have no periods", () => {
  expect(periodsOf([undefined])).toBeUndefined();
});

test("any times get at most 100 periods, and each time lies in its own", () => {
  const times = fc
    .integer({ min: 4, max: 12 })
    .chain((digits) =>
      fc.array(fc.integer({ min: -(10 ** digits), max: 10 ** digits }), { minLength: 1, maxLength: 19 }),
    );
  const property = fc.property(times, (all) => {
    const periods = periodsOf(all);
    expect(periods.starts.length).toBeLessThanOrEqual(100);
    for (const time of all) expect(periods.indexOf(time)).toBe(periods.starts.findLastIndex((from) => from <= time));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["America/New_York", "2026-03-08T06:59:00Z", "2026-03-08T01:59"],
  ["America/New_York", "2026-03-08T07:00:00Z", "2026-03-08T03:00"],
  ["Asia/Kathmandu", "2026-03-08T20:00:00Z", "2026-03-09T01:45"],
  ["UTC", "2026-03-08T20:00:00Z", "2026-03-08T20:00"],
])("the clocks of %s at %s show %s", (zone, instant, shown) => {
  expect(new Date(wallClock(zone).read(Date.parse(instant))).toISOString()).toContain(shown);
});

test.each([
  [{ since: "2026-03-08", until: "2026-03-08" }, "2026-03-08T00:00", "2026-03-09T00:00"],
  [{ since: "8 March 2026", until: "2026-03-09 18:30" }, "2026-03-08T00:00", "2026-03-09T18:30"],
  [{ since: "2026-03-01T12:00:00Z", until: "2026-03-02T12:00+01:00" }, "2026-03-01T07:00", "2026-03-02T06:00"],
  [{ since: "03/04/2026", until: "5.4.2026", dateOrder: "dmy" }, "2026-04-03T00:00", "2026-04-06T00:00"],
])("%j is from %s up to %s on the clocks of New York", (options, ...ends) => {
  const { start, end } = dateRange(options, wallClock("America/New_York"));
  expect([start, end].map((time) => new Date(time).toISOString().slice(0, 16))).toEqual(ends);
});
