import { logistic } from "../learners/logistic.js";
import { sparseFromRows } from "../math/sparse.js";
import { argMax, normalise, range } from "../math/vector.js";
import { quietWork } from "../work.js";
import { classWeights, fitSharpness } from "./class-weights.js";
import type { Combiner, Evidence } from "./combiner.js";
import { isUnfitted, type Unfitted } from "./plan.js";

/** Fits whatever the plan leaves open. */
export async function completeCombiner(plan: Combiner | Unfitted, evidence: Evidence): Promise<Combiner> {
  if (!isUnfitted(plan)) return plan;
  const { method, classes } = plan;
  if (method === "stacking") return stack(evidence);
  if (method === "weighted-average") return { method, weights: mixtureWeights(evidence) };
  if (method === "weighted-voting") return { method, weights: votingWeights(evidence) };
  const weights = classWeights(evidence, classes);
  return { method, weights, sharpness: fitSharpness(evidence, weights) };
}

/** The average under which the true classes are likeliest, by expectation maximisation. */
function mixtureWeights({ members, truth }: Evidence): number[] {
  // The floor gives a row that every member rules out a finite likelihood.
  const likelihoods = members.map((table) => Float64Array.from(truth, (gold, row) => table[row][gold] + 1e-6));
  let weights = normalise(new Float64Array(members.length));
  for (let round = 0; round < 200; round++) {
    const next = new Float64Array(members.length);
    for (let row = 0; row < truth.length; row++) {
      let total = 0;
      for (let k = 0; k < next.length; k++) total += weights[k] * likelihoods[k][row];
      for (let k = 0; k < next.length; k++) next[k] += (weights[k] * likelihoods[k][row]) / total;
    }
    weights = normalise(next);
  }
  return [...weights];
}

/** The log odds of each member's accuracy against a guess's: the best weights if members err independently. */
function votingWeights({ members, truth, classCount }: Evidence): number[] {
  const weights = Float64Array.from(members, (table) => {
    const right = truth.filter((gold, row) => argMax(table[row]) === gold).length;
    return Math.max(0, Math.log(((classCount - 1) * (right + 1)) / (truth.length - right + 1)));
  });
  return [...normalise(weights)];
}

/** Stacked generalisation, with a logistic regression as the meta-learner. */
async function stack({ members, truth, classCount }: Evidence): Promise<Combiner> {
  const rows = sparseFromRows(Array.from(truth, (_, row) => members.flatMap((table) => [...table[row]])));
  const data = { rows, labels: truth, weights: new Float64Array(truth.length).fill(1), classCount };
  const { weights, bias } = await logistic.fit(data, logistic.options.parse({ C: 10 }), quietWork(1));
  const ofColumn = (column: number): number[] => [...weights.subarray(column * classCount, (column + 1) * classCount)];
  return {
    method: "stacking",
    weights: members.map((_, k) => Array.from(range(classCount), (j) => ofColumn(k * classCount + j))),
    bias: [...bias],
  };
}
