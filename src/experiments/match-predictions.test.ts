import fc from "fast-check";
import { expect, test } from "vitest";
import { matchPredictions } from "./match-predictions.js";

/** Rows from "id/text/label", where an empty part is absent. */
const rows = (spelt) =>
  spelt.split(" ").map((row, index) => {
    const [id, text, label] = row.split("/").map((part) => part || undefined);
    return { id, text, label, place: `line ${index + 1}` };
  });
const match = (gold, predictions) =>
  matchPredictions(rows(gold), rows(predictions), "p.tsv")
    .map(({ label }) => label)
    .join("");

test.each([
  ["repeated ids by their texts", "1/x/a 1/y/b 2/z/c", "2/z/C 1/y/B 1/x/A", "ABC"],
  ["repeated ids alone, in the same order", "1/x/a 1/y/b 2/z/c", "1//A 1//B 2//C", "ABC"],
  ["a post under two topics, in the same order", "1/x/a 1/x/b", "1/x/A 1/x/B", "AB"],
  ["one prediction for a repeated post", "1/x/a 2/y/b 1/x/a", "2//B 1//A", "ABA"],
  ["texts, where row numbers stand for ids", "7/x/a 8/y/b", "1/y/B 2/x/A", "AB"],
  ["ids, where a few texts were cleaned", "1/x!/a 2/y/b 3/z/c", "3/z/C 2/y/B 1/x/A", "ABC"],
  ["row numbers, where the gold file has no ids", "/x/a /y/b", "2//B 1//A", "AB"],
  ["positions, past a row without a label", "/x/a /y/ /z/c", "//A //B //C", "AC"],
  ["ids as a data frame writes them", "1/x/a 2/y/b", "2.0//B 1.0//A", "AB"],
  ["a part of the predictions", "2/y/b", "1/x/A 2/y/B", "B"],
])("matches %s", (_, gold, predictions, expected) => {
  expect(match(gold, predictions)).toBe(expected);
});

test.each([
  ["a missing prediction", "1/x/a 2/y/b", "1/x/A", /line 2: p.tsv has no prediction/],
  ["other posts with the same ids", "1/x/a 2/y/b", "1/v/A 2/w/B", /line 1: .*no prediction.*nor for 1 more/],
  ["repeated ids out of order", "1/x/a 1/y/b 2/z/c", "2//C 1//B 1//A", /line 1: the id "1" repeats/],
  ["one prediction for two posts with one id", "1/x/a 1/y/b", "1//A", /repeats/],
  ["too few bare labels", "/x/a /y/b", "//A", /1 predictions for 2 posts/],
])("refuses %s", (_, gold, predictions, message) => {
  expect(() => match(gold, predictions)).toThrow(message);
});

test("a model's predictions find their posts in any order, however ids and texts repeat", () => {
  const post = fc.record({ id: fc.constantFrom("1", "2", "3"), text: fc.constantFrom("x", "y", "z") });
  const posts = fc.array(post, { minLength: 1 });
  const orders = posts.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  const property = fc.property(orders, ([all, shuffled]) => {
    const gold = all.map((row, index) => ({ ...row, label: String(index % 2) }));
    const predictions = shuffled.map((row) => ({ ...row, label: row.text }));
    expect(matchPredictions(gold, predictions, "").map(({ label }) => label)).toEqual(all.map(({ text }) => text));
  });
  fc.assert(property, { seed: 1 });
});
