import { softmax } from "../math/vector.js";
import type { RowScorer } from "./learner.js";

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
