import { Matrix, SingularValueDecomposition } from "ml-matrix";
import { range, softmax } from "../math/vector.js";
import type { Evidence } from "./combiner.js";

/** One condition on the weights: the sum of `factors[n] · unknown[unknowns[n]]` should be `target`. */
type AddCondition = (unknowns: readonly number[], factors: readonly number[], target: number) => void;

/**
 * The weights `[member][class]` of Friedrichs 2016, section 4.2. With every class in `priority`, only eq. 4 is left,
 * and they are the standard weights of section 4.1.
 */
export function classWeights({ members, truth, classCount }: Evidence, priority: readonly number[]): number[][] {
  const M = members.length;
  const unknownsOf = new Map(priority.map((p, place) => [p, members.map((_, k) => place * M + k)]));
  const solution = leastSquares(priority.length * M, (add) => {
    truth.forEach((g, row) => {
      const o = (i: number): number[] => members.map((table) => table[row][i]);
      const gold = unknownsOf.get(g);
      if (gold === undefined) {
        // Eq. 7: a low-priority post only asks the priority classes to stay silent.
        for (const [p, unknowns] of unknownsOf) add(unknowns, o(p), 0);
        return;
      }
      for (let j = 0; j < classCount; j++) {
        if (j === g) continue;
        // Eq. 4. A low-priority rival's weights are 1 (eq. 5), so its sum moves to the right-hand side.
        const rival = unknownsOf.get(j);
        const target = rival ? M : o(j).reduce((total, score) => total + score, M);
        add([...gold, ...(rival ?? [])], [...o(g), ...(rival ? o(j).map((score) => -score) : [])], target);
      }
    });
  });
  return members.map((_, k) =>
    Array.from(range(classCount), (i) => {
      const unknowns = unknownsOf.get(i);
      return unknowns ? solution[unknowns[k]] : 1;
    }),
  );
}

/**
 * The conditions' singular values below a ten-thousandth of the largest count as zero (the normal equations have their
 * squares). Members that are all but identical then share a weight, and do not get huge opposite ones.
 */
const negligible = 1e-8;

/** The shortest least-squares solution, by the SVD of the normal equations, whose size does not grow with the rows. */
function leastSquares(size: number, conditions: (add: AddCondition) => void): number[] {
  const normal = new Float64Array(size * size);
  const right = new Float64Array(size);
  conditions((unknowns, factors, target) => {
    for (let a = 0; a < unknowns.length; a++) {
      right[unknowns[a]] += factors[a] * target;
      for (let b = 0; b < unknowns.length; b++) normal[unknowns[a] * size + unknowns[b]] += factors[a] * factors[b];
    }
  });
  const svd = new SingularValueDecomposition(Matrix.from1DArray(size, size, normal));
  const { diagonal } = svd;
  const along = svd.leftSingularVectors.transpose().mmul(Matrix.columnVector(right)).to1DArray();
  const scaled = along.map((value, n) => (diagonal[n] > negligible * diagonal[0] ? value / diagonal[n] : 0));
  return svd.rightSingularVectors.mmul(Matrix.columnVector(scaled)).to1DArray();
}

/** The factor under which the softmax of the weighted sums gives the true classes the greatest likelihood. */
export function fitSharpness({ members, truth, classCount }: Evidence, weights: readonly number[][]): number {
  const sums = Array.from(truth, (_, row) =>
    new Float64Array(classCount).map((_zero, i) =>
      members.reduce((total, table, k) => total + weights[k][i] * table[row][i], 0),
    ),
  );
  // A little doubt of every label keeps the factor finite where all rows are right.
  const doubt = 1 / (truth.length + 2);
  const shares = new Float64Array(classCount);
  function isTooSharp(sharpness: number): boolean {
    let slope = 0;
    sums.forEach((values, row) => {
      for (let i = 0; i < classCount; i++) shares[i] = sharpness * values[i];
      softmax(shares);
      for (let i = 0; i < classCount; i++) {
        slope += (shares[i] - doubt / classCount - (i === truth[row] ? 1 - doubt : 0)) * values[i];
      }
    });
    return slope >= 0;
  }
  let [low, high] = [0.1 / members.length, 100];
  while (high / low > 1.01) {
    const middle = Math.sqrt(low * high);
    if (isTooSharp(middle)) high = middle;
    else low = middle;
  }
  return low;
}
