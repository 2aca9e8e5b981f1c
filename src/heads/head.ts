import type { Encoded } from "../encoders/encoder.js";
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

export const rowsOf = ({ weights: { shape, values } }: Head): Float32Array[] =>
  Array.from({ length: shape[0] }, (_, output) => values.subarray(output * shape[1], (output + 1) * shape[1]));

/** A checksum does not show that another program wrote a head that fits its encoder. */
export function checkHead({ weights: { shape, values }, bias, fold }: Head, width: number): void {
  const outputs = bias.length;
  const fits = shape[0] === outputs && shape[1] === width && values.length === outputs * width;
  if (!fits || (fold && fold.length !== outputs)) throw new Error("a head does not fit its encoder");
}

/** A probability for each output. */
export function applyHead({ weights: { values }, bias, activation }: Head, vector: Float32Array): Float64Array {
  const logits = new Float64Array(bias);
  for (let output = 0, at = 0; output < logits.length; output++) {
    for (let i = 0; i < vector.length; i++) logits[output] += values[at++] * vector[i];
  }
  return activation === "sigmoid" ? logits.map((logit) => 1 / (1 + Math.exp(-logit))) : softmax(logits);
}

export const labelCountOf = ({ bias, fold }: Head): number => (fold ? Math.max(...fold) + 1 : bias.length);

/**
 * Turns a head's outputs, which start at `first`, into a score for each label. A head that folds also returns the expected
 * point, from -1 to 1.
 */
export function foldOutputs(
  { fold }: Head,
  outputs: Float64Array,
  scores: Float64Array,
  first = 0,
): number | undefined {
  for (let label = 0; label < scores.length; label++) scores[label] = fold ? 0 : outputs[first + label];
  if (!fold) return undefined;
  let expected = 0;
  for (let point = 0; point < fold.length; point++) {
    scores[fold[point]] += outputs[first + point];
    expected += outputs[first + point] * point;
  }
  return (2 * expected) / (fold.length - 1) - 1;
}

/** Writes the labels' scores for a text, toward its target if it has one. It returns what `foldOutputs` does. */
export function scoreLabels(heads: Heads, { vector, toward }: Encoded, scores: Float64Array): number | undefined {
  const head = (toward && heads.target) ?? heads.sentiment;
  return foldOutputs(head, applyHead(head, toward ?? vector), scores);
}
