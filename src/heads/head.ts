import { softmax } from "../math/vector.js";

/** A linear layer on an encoder's vector. */
export interface Head {
  /** A row for each output. */
  readonly weights: { readonly shape: readonly [outputs: number, inputs: number]; readonly values: Float32Array };
  readonly bias: Float32Array;
  /** Softmax, the default, chooses one output. Sigmoid scores each by itself. */
  readonly activation?: "softmax" | "sigmoid";
  /** For outputs that are the points of a scale: the label that each counts for, as `[0, 0, 1, 2, 2]`. */
  readonly fold?: readonly number[];
}

export interface NamedHead extends Head {
  /** The name of each output. */
  readonly names: readonly string[];
}

/** Each gives the part of a prediction that has its name. */
export interface Heads {
  /** Gives the model's labels, whatever they are. */
  readonly sentiment: Head;
  /** Gives the same labels from the vector toward a target. Without it, `sentiment` reads that vector. */
  readonly target?: Head;
  readonly emotions?: NamedHead;
  readonly signals?: NamedHead;
  readonly language?: NamedHead;
}

/** `weights` has a row for each number in `bias`. */
export function linearHead(weights: Float32Array, bias: Float32Array): Head {
  return { weights: { shape: [bias.length, weights.length / bias.length], values: weights }, bias };
}

/** Writes a probability for each output. */
export function applyHead({ weights, bias, activation }: Head, vector: Float32Array, out: Float64Array): Float64Array {
  const { values } = weights;
  for (let output = 0, at = 0; output < bias.length; output++) {
    let logit = bias[output];
    for (let i = 0; i < vector.length; i++) logit += values[at++] * vector[i];
    out[output] = activation === "sigmoid" ? 1 / (1 + Math.exp(-logit)) : logit;
  }
  return activation === "sigmoid" ? out : softmax(out);
}

/** Writes a score for each label. A head that folds also returns the expected point, from -1 to 1. */
export type LabelScorer = (vector: Float32Array, scores: Float64Array) => number | undefined;

export function labelScorer(head: Head): LabelScorer {
  const { fold } = head;
  if (!fold) return (vector, scores) => void applyHead(head, vector, scores);
  const points = new Float64Array(fold.length);
  return (vector, scores) => {
    applyHead(head, vector, points);
    for (let label = 0; label < scores.length; label++) scores[label] = 0;
    let expected = 0;
    for (let point = 0; point < points.length; point++) {
      scores[fold[point]] += points[point];
      expected += points[point] * point;
    }
    return (2 * expected) / (points.length - 1) - 1;
  };
}
