import { expect, test } from "vitest";
import { indexLabels, labelPositions, nameLabels, sortLabels } from "./labels.js";

const named = (spellings, known) => [...nameLabels(spellings, known).values()];
const polarities = ["negative", "neutral", "positive"];

test.each([
  [
    ["Positive", " pos", "NEG", "neutral "],
    ["positive", "positive", "negative", "neutral"],
  ],
  [
    ["-1", "0", "+1", "1.0", "−1"],
    ["negative", "neutral", "positive", "positive", "negative"],
  ],
  [
    ["-2", "-1", "0", "1.0"],
    ["-2", "-1", "0", "1"],
  ],
  [
    ["0", "1"],
    ["0", "1"],
  ],
  [
    ["1.1", "1.10", "+1.10", "007", "7", "7.00", "-0.0"],
    ["1.1", "1.10", "1.10", "007", "7", "7", "0"],
  ],
  [
    ["Late Flight", "late flight ", "__proto__", "constructor"],
    ["Late Flight", "Late Flight", "__proto__", "constructor"],
  ],
])("%j are named %j", (spellings, names) => expect(named(spellings)).toEqual(names));

test("a full stop or full-width letters do not make a polarity another label", () => {
  expect(named(["Negative.", "ｎｅｇａｔｉｖｅ", "neg."])).toEqual(["negative", "negative", "negative"]);
});

test("a model's own spelling wins, and its other labels say what a number means", () => {
  expect(named(["COMPLAINT"], ["Complaint", "Praise"])).toEqual(["Complaint"]);
  expect(named(["1"], polarities)).toEqual(["positive"]);
  expect(named(["-1", "1"], ["-2", "-1", "0", "1", "2"])).toEqual(["-1", "1"]);
});

test("0 and 1 alone are not guessed to be polarities", () => {
  expect(() => indexLabels(["0", "1"], polarities)).toThrow('0 could mean "negative" or "neutral"');
});

test("an unknown label lists the known ones", () => {
  expect(() => indexLabels(["mixed"], polarities)).toThrow('"mixed" is unknown. The labels are "negative", "neutral"');
});

test("too many labels are refused", () => {
  expect(() => nameLabels(Array.from({ length: 1001 }, (_, i) => `label ${i}`))).toThrow("past the limit of 1000");
});

test("labels on a scale are sorted and placed along it", () => {
  expect(sortLabels(["10", "2", "1"])).toEqual(["1", "2", "10"]);
  expect(sortLabels(["Very Positive", "neutral", "very_negative"])).toEqual([
    "very_negative",
    "neutral",
    "Very Positive",
  ]);
  expect([...labelPositions(["1", "2", "3", "4", "5"])]).toEqual([-1, -0.5, 0, 0.5, 1]);
  expect([...labelPositions(["neutral", "positive"])]).toEqual([0, 1]);
  expect(labelPositions(["complaint", "positive"])).toBeUndefined();
});

test("codes that are equal as numbers make no scale, and padded numbers do", () => {
  expect(labelPositions(["1.1", "1.10", "2.1"])).toBeUndefined();
  expect(sortLabels(["10", "02", "01"])).toEqual(["01", "02", "10"]);
  expect([...labelPositions(["01", "02", "03"])]).toEqual([-1, 0, 1]);
  expect(() => indexLabels(["1.10"], ["1.1", "1.2"])).toThrow('"1.10" is unknown');
});

test("ratings in stars are a scale, keep their names, and match bare numbers", () => {
  const stars = ["1 star", "2 stars", "3 stars", "4 stars", "5 stars"];
  expect([...labelPositions(stars)]).toEqual([-1, -0.5, 0, 0.5, 1]);
  expect(sortLabels(["10 Stars", "2-star", "1_star"])).toEqual(["1_star", "2-star", "10 Stars"]);
  expect([...nameLabels(stars).values()]).toEqual(stars);
  expect([...indexLabels(["5", "1.0", "2 Stars"], stars)]).toEqual([4, 0, 1]);
  expect(labelPositions(["1 star", "rock star"])).toBeUndefined();
});
