import { arePolarityLabels, labelPositions, neutralIndex } from "../labels.js";
import { argMax, dot, normalise } from "../math/vector.js";
import type { Reading } from "./engine.js";
import type { Prediction } from "./prediction.js";

/** Gives a function that puts each score under its label. */
function scoreNamer(labels: readonly string[]): (values: Float64Array) => Record<string, number> {
  // A literal is made several times as fast, which is a tenth of the bundled model's whole time.
  if (arePolarityLabels(labels)) {
    return (values) => ({ negative: values[0], neutral: values[1], positive: values[2] });
  }
  // Copying it gives every label as an own property, "__proto__" too.
  const blank = Object.fromEntries(labels.map((label) => [label, 0.5]));
  return (values) => {
    const scores = { ...blank };
    for (let i = 0; i < labels.length; i++) scores[labels[i]] = values[i];
    return scores;
  };
}

/**
 * The expected point of a head's finer scale. On that, a little strong praise can outweigh more of mild blame, and a score
 * must not contradict its label: so then, or without such a head, it is the expected position of the labels themselves.
 */
function polarity(point: number | undefined, values: Float64Array, positions: Float64Array, best: number): number {
  return point === undefined || point * positions[best] < 0 ? dot(values, positions) : point;
}

export type Predictor = (reading: Omit<Reading, "isForeign">) => Prediction;

/** Gives the function from what any model found in a text to its prediction. `classScales` favour prioritized labels. */
export function predictor(labels: readonly string[], classScales?: Float64Array): Predictor {
  const [positions, neutral, nameScores] = [labelPositions(labels), neutralIndex(labels), scoreNamer(labels)];
  return (reading) => {
    const { scores: values, words, knownWords, unreadable } = reading;
    const isNeutral = (reading.tokens === 0 || unreadable) && neutral >= 0;
    if (isNeutral) {
      values.fill(0)[neutral] = 1;
    } else if (classScales) {
      for (let i = 0; i < values.length; i++) values[i] *= classScales[i];
      normalise(values);
    }
    const scores = nameScores(values);
    const best = argMax(values);
    const label = labels[best];
    const coverage = words === 0 ? 1 : knownWords / words;
    const prediction: { -readonly [Key in keyof Prediction]: Prediction[Key] } = positions
      ? { label, score: polarity(isNeutral ? undefined : reading.score, values, positions, best), scores, coverage }
      : { label, scores, coverage };
    if (unreadable || (reading.rejected && !isNeutral)) prediction.rejected = true;
    if (unreadable) prediction.unreadable = true;
    return reading.further ? { ...prediction, ...reading.further } : prediction;
  };
}
