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

/** The weights that a fit starts from and leans towards, in arrays of their own. */
export function startingModel({ rows, classCount, start = [] }: TrainingSet): LinearModel {
  const weights = new Float32Array(rows.columnCount * classCount);
  for (const { column, label, weight } of start) weights[column * classCount + label] = weight;
  return { weights, bias: new Float32Array(classCount) };
}
