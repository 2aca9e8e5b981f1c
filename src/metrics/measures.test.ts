import fc from "fast-check";
import { expect, test } from "vitest";
import { thesisLabels, thesisResults } from "../experiments/replicate/senttwi-results.js";
import { calibrationError } from "./calibration.js";
import { confusionMatrix, fromConfusion, measuresFor } from "./measures.js";

test.each(thesisResults)("the thesis's table $confusionTable gives its table $classTable", (paper) => {
  const { perClass, count } = fromConfusion(thesisLabels, paper.confusion);
  expect(count).toBe(16_758);
  expect(thesisLabels.map((label) => perClass[label].support)).toEqual([5788, 8458, 2512]);
  for (const measure of ["precision", "recall", "f1"]) {
    for (const [index, label] of thesisLabels.entries()) {
      expect(Math.abs(perClass[label][measure] - paper[measure][index])).toBeLessThan(1e-4);
    }
  }
});

test("the confusion matrices give table 5.2, but for bagging, where the thesis disagrees with itself", () => {
  const found = thesisResults.map(({ confusion }) => fromConfusion(thesisLabels, confusion));
  const percents = found.map(({ accuracy, f1PN }) => [accuracy, f1PN].map((value) => (100 * value).toFixed(2)));
  // Table 5.2 has 62.72 and 56.87. Table 5.7 has 10,515 right of 16,758, and table 5.8 the F1 of 62.21 and 51.75.
  expect(percents).toEqual([
    ["64.14", "53.68"],
    ["63.01", "57.00"],
    ["62.75", "56.98"],
  ]);
  expect(found[0].averageRecall).toBeCloseTo((0.6064 + 0.7546 + 0.3408) / 3, 3);
  expect(found[0].macroF1).toBeCloseTo((0.6408 + 0.686 + 0.4328) / 3, 3);
});

test("macro MAE gives every true label one vote, whatever its number of posts", () => {
  const matrix = [
    [0, 1, 1],
    [0, 100, 0],
    [1, 0, 3],
  ];
  expect(fromConfusion(["-2", "0", "2"], matrix).macroMAE).toBeCloseTo((3 + 0 + 1) / 3, 12);
  expect(fromConfusion(["negative", "neutral", "positive"], matrix).macroMAE).toBeCloseTo((1.5 + 0 + 0.5) / 3, 12);
});

test("labels without polarity or order have no F1PN and no MAE, and may have any name", () => {
  const labels = ["__proto__", "constructor"];
  const measures = fromConfusion(labels, confusionMatrix([0, 0, 1], [0, 1, 1], 2));
  expect(measuresFor(labels)).toEqual(["accuracy", "averageRecall", "macroF1"]);
  expect(measures.f1PN).toBeNull();
  expect(Object.entries(measures.perClass).map(([label, { recall }]) => [label, recall])).toEqual([
    ["__proto__", 0.5],
    ["constructor", 1],
  ]);
});

test("a label that no post has does not lower the average recall", () => {
  const measures = fromConfusion(["a", "b", "c", "d"], confusionMatrix([0, 0, 1, 1], [0, 2, 1, 1], 4));
  expect(measures.averageRecall).toBe(0.75);
  expect(measures.macroF1).toBeCloseTo((2 / 3 + 1 + 0) / 3, 12);
});

test("accuracy is the share of equal pairs, and every measure lies between 0 and 1", () => {
  const label = fc.integer({ min: 0, max: 2 });
  const property = fc.property(fc.array(fc.tuple(label, label), { minLength: 1 }), (pairs) => {
    const [truth, predicted] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
    const { accuracy, f1PN, averageRecall, macroF1 } = fromConfusion(
      thesisLabels,
      confusionMatrix(truth, predicted, 3),
    );
    expect(accuracy).toBe(pairs.filter(([a, b]) => a === b).length / pairs.length);
    expect([f1PN, averageRecall, macroF1].every((value) => value >= 0 && value <= 1)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test("the calibration error weights classes equally", () => {
  // In the bin of 0.9, three right posts weigh 1/6 each and one wrong post 1/2: half are right.
  expect(calibrationError([0, 0, 0, 1], [0, 0, 0, 0], [0.9, 0.9, 0.9, 0.9])).toBeCloseTo(0.4, 12);
  // Gaps in different bins do not cancel, and a score of 1 has a bin.
  expect(calibrationError([0, 1], [0, 0], [0.6, 1])).toBeCloseTo((0.4 + 1) / 2, 12);
  expect(calibrationError([0, 1], [0, 0], [0.5, 0.5])).toBe(0);
});
