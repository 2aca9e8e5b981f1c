import { z } from "zod";
import { SenttwiError } from "../errors.js";
import { normalise } from "../math/vector.js";
import { defineLearner } from "./learner.js";
import { type LinearModel, softmaxScorer } from "./linear.js";

/** Multinomial naive Bayes with additive smoothing. */
export const naiveBayes = defineLearner({
  options: z.strictObject({ alpha: z.number().min(1e-12).max(1e12).default(1) }),
  fit({ rows, labels, weights, classCount }, { alpha }): LinearModel {
    if (rows.values.some((value) => value < 0)) {
      throw new SenttwiError(
        "Naive Bayes takes counts, but a feature has a negative value.\nUse only word features, or the logistic learner.",
      );
    }
    const counts = new Float64Array(rows.columnCount * classCount).fill(alpha);
    const totals = new Float64Array(classCount).fill(alpha * rows.columnCount);
    const priors = new Float64Array(classCount).fill(Number.EPSILON);
    for (let row = 0; row < rows.rowCount; row++) {
      priors[labels[row]] += weights[row];
      for (let entry = rows.offsets[row]; entry < rows.offsets[row + 1]; entry++) {
        counts[rows.indices[entry] * classCount + labels[row]] += weights[row] * rows.values[entry];
        totals[labels[row]] += weights[row] * rows.values[entry];
      }
    }
    return {
      bias: Float32Array.from(normalise(priors), Math.log),
      weights: new Float32Array(counts.map((count, index) => Math.log(count / totals[index % classCount]))),
    };
  },
  scorer: softmaxScorer,
});
