import { SenttwiError } from "../errors.js";
import { indexLabels } from "../labels.js";
import { confusionMatrix, fromConfusion, type Measures } from "../metrics/measures.js";
import { type Example, labelSpellings } from "../pipeline/labelled-set.js";
import type { Model } from "./model.js";

/** Scores a model on labelled posts. */
export function evaluate(model: Model, examples: Iterable<Example>): Measures {
  const all = [...examples];
  if (all.length === 0) throw new SenttwiError("There are no labelled posts to score.");
  const truth = indexLabels(labelSpellings(all), model.labels);
  const predicted = all.map(({ text }) => model.labels.indexOf(model.classify(text).label));
  return fromConfusion(model.labels, confusionMatrix(truth, predicted, model.labels.length));
}
