import { addScaled, argMax, normalise, softmax } from "../math/vector.js";

export const methods = [
  "sum",
  "standard",
  "priority",
  "average",
  "weighted-average",
  "majority",
  "plurality",
  "weighted-voting",
  "stacking",
] as const;
export type Method = (typeof methods)[number];

/** A distribution over the classes for each row. */
export type ScoreTable = readonly Float64Array[];

/** What the members said of rows that they had not seen, and those rows' classes. */
export interface Evidence {
  readonly members: readonly ScoreTable[];
  readonly truth: Int32Array;
  readonly classCount: number;
}

/** Averaging and voting: one weight a member. They sum to 1. */
interface MemberWeights {
  readonly method: Exclude<Method, "standard" | "priority" | "stacking">;
  readonly weights: readonly number[];
}

/** Friedrichs 2016, eq. 3: `weights[member][class]`. They may be negative. */
interface ClassWeights {
  readonly method: "standard" | "priority";
  readonly weights: readonly (readonly number[])[];
  /** A positive factor on the weighted sums, before the softmax that makes them a distribution. */
  readonly sharpness: number;
}

/** A logistic regression on the members' scores: `weights[member][the member's class][class]`. */
interface Stack {
  readonly method: "stacking";
  readonly weights: readonly (readonly (readonly number[])[])[];
  readonly bias: readonly number[];
}

/** A fitted way to combine members' scores. Plain JSON. */
export type Combiner = MemberWeights | ClassWeights | Stack;

/**
 * Combines each member's distribution for one row into `out`, a distribution whose arg max is the method's decision.
 * Returns true if majority voting found no majority.
 */
export function combineRow(combiner: Combiner, members: readonly Float64Array[], out: Float64Array): boolean {
  out.fill(0);
  switch (combiner.method) {
    case "standard":
    case "priority":
      members.forEach((scores, k) => {
        for (let i = 0; i < out.length; i++) out[i] += combiner.sharpness * combiner.weights[k][i] * scores[i];
      });
      softmax(out);
      return false;
    case "stacking":
      out.set(combiner.bias);
      members.forEach((scores, k) => {
        for (let j = 0; j < out.length; j++) addScaled(out, combiner.weights[k][j], scores[j]);
      });
      softmax(out);
      return false;
    case "sum":
    case "average":
    case "weighted-average":
      for (const [k, scores] of members.entries()) addScaled(out, scores, combiner.weights[k]);
      normalise(out);
      return false;
    default:
      return vote(combiner, members, out);
  }
}

/** So little of the members' scores goes into the shares of a vote that it only settles ties. */
const tieBreak = 1e-9;

/** Stricker 2017, eq. 2.7 and 2.8. */
function vote({ method, weights }: MemberWeights, members: readonly Float64Array[], out: Float64Array): boolean {
  const votes = members.map(argMax);
  members.forEach((scores, k) => {
    out[votes[k]] += weights[k];
    addScaled(out, scores, tieBreak * weights[k]);
  });
  const winner = argMax(normalise(out));
  return method === "majority" && 2 * votes.filter((choice) => choice === winner).length <= votes.length;
}

/** `combineRow` for every row. */
export function combineTables(combiner: Combiner, members: readonly ScoreTable[]): ScoreTable {
  return members[0].map(({ length }, row) => {
    const out = new Float64Array(length);
    const scores = members.map((table) => table[row]);
    combineRow(combiner, scores, out);
    return out;
  });
}
