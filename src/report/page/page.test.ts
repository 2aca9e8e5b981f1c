import { expect, test } from "vitest";
import { formatShare } from "../../pages/format.js";
import { highlightsOf } from "../../pages/highlights.js";
import { matcher } from "./posts/search.js";

test.each([
  [
    [0.01, -0.2, 0.4, 0.05],
    ["1,2,-1", "2,3,1"],
  ],
  [[0.02, -0.01], []],
])("of the contributions %j, %j are highlighted", (contributions, expected) => {
  const tokens = contributions.map((contribution, start) => ({ start, end: start + 1, contribution }));
  expect(highlightsOf({ tokens }).map(String)).toEqual(expected);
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
