import { expect, test } from "vitest";
import { polarityLabels } from "../labels.js";
import { predictor } from "./predictor.js";

const scoreOf = (scores, score) =>
  predictor(polarityLabels)({ scores: Float64Array.from(scores), score, tokens: 1, words: 1, knownWords: 1 }).score;

test("the score is the expected point of a finer scale", () => {
  expect(scoreOf([0.7, 0.2, 0.1], -0.45)).toBe(-0.45);
  expect(scoreOf([0.2, 0.5, 0.3], -0.01)).toBe(-0.01);
});

test("but never has the other sign than its label", () => {
  expect(scoreOf([0.4, 0.25, 0.35], 0.03)).toBeCloseTo(-0.05, 12);
  expect(scoreOf([0.35, 0.25, 0.4], -0.03)).toBeCloseTo(0.05, 12);
});
