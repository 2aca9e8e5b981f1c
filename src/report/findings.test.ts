import { expect, test } from "vitest";
import { formatShare } from "../pages/format.js";
import { highlightsOf } from "../pages/highlights.js";
import { closeRival, lead, peaks, ranking } from "./findings.js";
import { matcher } from "./page/search.js";
import { arrangeLabels } from "./time/series.js";

const focus = { series: [0] };
const rows = (...pairs) =>
  pairs.map((pair) => pair.split("/").map(Number)).map(([count, total]) => [count, total - count]);

test("a group of two angry posts does not outrank large ones", () => {
  expect(ranking(rows("2/2", "40/100", "0/0", "60/100"), focus).map(({ index }) => index)).toEqual([3, 1, 0]);
});

test("a lead that chance could explain is called so", () => {
  expect(lead({ count: 60, total: 100 }, { count: 40, total: 100 })).toBeCloseTo(0.2 / Math.sqrt(0.25 * 0.02), 9);
  expect(closeRival(ranking(rows("60/100", "40/100"), focus))).toBeUndefined();
  expect(closeRival(ranking(rows("60/100", "55/100"), focus))?.index).toBe(1);
});

test("a peak is clear only if it is beyond chance", () => {
  const peaksOf = (...pairs) => peaks({ byPeriod: rows(...pairs) }, focus);
  expect(peaksOf("30/100", "70/100", "3/3", "32/100")).toMatchObject({ rates: [{ index: 1 }], isClear: true });
  expect(peaksOf("30/100", "36/100", "31/100")).toMatchObject({ rates: [{ index: 1 }], isClear: false });
  expect(peaksOf("30/100", "30/100").rates).toEqual([]);
});

test("a scale is ranked by its sides, and many labels fold into one series", () => {
  expect(arrangeLabels(["1", "2", "3", "4", "5"], [1, 1, 1, 1, 1]).focuses.map(({ name }) => name)).toEqual([
    "negative (1, 2)",
    "neutral (3)",
    "positive (4, 5)",
  ]);
  const { series, seriesOf } = arrangeLabels("a b c d e f g h i".split(" "), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
  expect(series.map(({ name }) => name).join()).toBe("i,h,g,f,e,d,c,2 other labels");
  expect(seriesOf).toEqual([7, 7, 6, 5, 4, 3, 2, 1, 0]);
});

test.each([
  [0.7, [0.01, -0.2, 0.4, 0.05], ["1,2,-1", "2,3,1"]],
  // Odds of 999 fall to 19 and to 99: both words count, though the second moves the score by under a point.
  [0.999, [0.049, 0.009, 0.0001], ["0,1,1", "1,2,1"]],
  [0.99, [0.5, -0.3, 0.1], ["0,1,1", "1,2,-1"]],
  [1, [0], []],
])("at a score of %d, of the contributions %j, %j are highlighted", (score, contributions, expected) => {
  const tokens = contributions.map((contribution, start) => ({ start, end: start + 1, contribution }));
  expect(highlightsOf({ label: "a", scores: { a: score }, tokens }).map(String)).toEqual(expected);
});

test("rounding never hides the few", () => {
  expect([0, 0.001, 0.125, 0.999, 1].map((share) => formatShare(share))).toEqual(["0%", "<1%", "13%", ">99%", "100%"]);
});

test.each([
  ["HOLD phone", "Phone is holding", true],
  ['"hold"', "Phone is holding", false],
  ['"on hold"', "still ON  hold!", true],
  ['"#fail"', "what a #Fail", true],
  ["can't", "I can’t", true],
  [":-( [a", "sad :-( [a]", true],
  ["a.c", "abc", false],
])("the search for %s in %s gives %s", (query, text, isFound) => {
  expect(matcher(query)(text)).toBe(isFound);
});
