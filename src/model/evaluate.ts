import { SenttwiError } from "../errors.js";
import { indexLabels } from "../labels.js";
import { confusionMatrix, fromConfusion, type Measures } from "../metrics/measures.js";
import { type Example, labelSpellings } from "../pipeline/example.js";
import type { AsyncModel } from "./async-model.js";
import type { Model } from "./model.js";
import type { Prediction } from "./prediction.js";

/** Checks the examples' labels before any is classified, and gives the function that scores their predictions. */
function scorer(labels: readonly string[], examples: readonly Example[]): (predictions: Prediction[]) => Measures {
  if (examples.length === 0) throw new SenttwiError("There are no labelled posts to score.");
  const truth = indexLabels(labelSpellings(examples), labels);
  return (predictions) => {
    const predicted = predictions.map(({ label }) => labels.indexOf(label));
    return fromConfusion(labels, confusionMatrix(truth, predicted, labels.length));
  };
}

/** Scores one of our own models on labelled posts. */
export function evaluate(model: Model, examples: Iterable<Example>): Measures {
  const all = [...examples];
  return scorer(
    model.labels,
    all,
  )(
    all.map(
      ({ text, target }) =>
        (target === undefined ? undefined : model.classifyTarget(text, target)) ?? model.classify(text),
    ),
  );
}

/** Scores any model on labelled posts. */
export async function evaluateAsync(model: AsyncModel, examples: Iterable<Example>): Promise<Measures> {
  const all = [...examples];
  return scorer(model.labels, all)(await model.classifyAsync(all));
}
