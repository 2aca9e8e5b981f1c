import { softmax } from "../math/vector.js";
import type { RowScorer, TrainingSet } from "./learner.js";

/** One logit a class: `bias[c] + Σ x[j] · weights[j · classCount + c]`. */
export interface LinearModel {
  readonly bias: Float32Array;
  readonly weights: Float32Array;
}

export function softmaxScorer({ bias, weights }: LinearModel): RowScorer {
  const classCount = bias.length;
  return ({ indices, values }, out) => {
    out.set(bias);
    for (let entry = 0; entry < indices.length; entry++) {
      const base = indices[entry] * classCount;
      for (let c = 0; c < classCount; c++) out[c] += values[entry] * weights[base + c];
    }
    softmax(out);
  };
}

/** How far apart a column's weights for the classes lie. */
export function weightSpread({ bias, weights }: LinearModel, column: number): number {
  const own = weights.subarray(column * bias.length, (column + 1) * bias.length);
  return Math.max(...own) - Math.min(...own);
}

/** The weights that a fit starts from and leans towards, in arrays of their own. */
export function startingModel({ rows, classCount, start = [], previous }: TrainingSet): LinearModel {
  const [weights, bias] = [new Float32Array(rows.columnCount * classCount), new Float32Array(classCount)];
  if (!previous) for (const { column, label, weight } of start) weights[column * classCount + label] = weight;
  previous?.classes.forEach((oldClass, c) => {
    if (oldClass < 0) return;
    const old = previous.fitted as LinearModel;
    bias[c] = old.bias[oldClass];
    previous.columns.forEach((oldColumn, column) => {
      if (oldColumn >= 0) weights[column * classCount + c] = old.weights[oldColumn * old.bias.length + oldClass];
    });
  });
  return { weights, bias };
}

/** Whether any row teaches each class. */
export function taughtClasses({ labels, scores, classCount }: TrainingSet): boolean[] {
  const isTaught = Array<boolean>(classCount).fill(false);
  for (const label of labels) isTaught[label] = true;
  scores?.forEach((score, cell) => (isTaught[cell % classCount] ||= score > 0));
  return isTaught;
}
