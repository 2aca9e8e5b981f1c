import { expect, test } from "vitest";
import { labelledSet } from "./labelled-set.js";

const setOf = (counts) => () =>
  labelledSet(Object.entries(counts).flatMap(([label, count]) => Array(count).fill({ text: "post", label })));

test.each([
  ["negtive", "negative"],
  ["Negatvie", "negative"],
  ["possitive", "positive"],
  ["nuetral", "neutral"],
  ["billimg", "Billing"],
  ["refunds", "refund"],
  ["late-flight", "late flight"],
  ["spma", "spam"],
  ["Lieferng", "Lieferung"],
])("%s beside %s is refused, by both names", (rare, common) => {
  for (const count of [1, 3, 20]) {
    expect(setOf({ [common]: 300, other: 300, [rare]: count })).toThrow(new RegExp(`"${rare}".*typo for "${common}"`));
  }
});

test.each([
  ["sad", "mad"],
  ["food", "good"],
  ["tier a", "tier b"],
  ["level1", "level2"],
  ["1.10", "1.1"],
  ["atypical", "typical"],
  ["positive+", "positive"],
  ["非常不满意", "非常满意"],
])("%s is a label of its own beside %s", (rare, common) => {
  expect(setOf({ [common]: 300, [rare]: 3 })().labelNames).toHaveLength(2);
});

test("two common labels may differ by a letter", () => {
  expect(setOf({ shipping: 300, shopping: 40 })().labelNames).toEqual(["shipping", "shopping"]);
});
