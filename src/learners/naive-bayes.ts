import { z } from "zod";
import type { SparseMatrix } from "../math/sparse.js";
import { normalise, softmax } from "../math/vector.js";
import { defineLearner } from "./learner.js";
import type { LinearModel } from "./linear.js";

interface NaiveBayes extends LinearModel {
  /** The columns with a value below zero, if there are any. Their negative parts come after the last column. */
  readonly signed?: Int32Array;
}

/** Multinomial naive Bayes with additive smoothing. It reads counts, so a signed column is two: one for each sign. */
export const naiveBayes = defineLearner({
  options: z.strictObject({ alpha: z.number().min(1e-12).max(1e12).default(1) }),
  fit({ rows, labels, weights, classCount }, { alpha }): NaiveBayes {
    const signed = signedColumns(rows);
    const width = rows.columnCount + signed.length;
    const partOf = partFinder(signed, width);
    const counts = new Float64Array(width * classCount).fill(alpha);
    const totals = new Float64Array(classCount).fill(alpha * width);
    const priors = new Float64Array(classCount).fill(Number.EPSILON);
    for (let row = 0; row < rows.rowCount; row++) {
      priors[labels[row]] += weights[row];
      for (let entry = rows.offsets[row]; entry < rows.offsets[row + 1]; entry++) {
        const count = weights[row] * Math.abs(rows.values[entry]);
        counts[partOf(rows.indices[entry], rows.values[entry]) * classCount + labels[row]] += count;
        totals[labels[row]] += count;
      }
    }
    return {
      bias: Float32Array.from(normalise(priors), Math.log),
      weights: new Float32Array(counts.map((count, index) => Math.log(count / totals[index % classCount]))),
      ...(signed.length > 0 && { signed }),
    };
  },
  scorer({ bias, weights, signed = new Int32Array() }) {
    const classCount = bias.length;
    const partOf = partFinder(signed, weights.length / classCount);
    return ({ indices, values }, out) => {
      out.set(bias);
      for (let entry = 0; entry < indices.length; entry++) {
        const first = partOf(indices[entry], values[entry]) * classCount;
        // A sign that training never saw says nothing, like an unknown word.
        if (first < 0) continue;
        for (let c = 0; c < classCount; c++) out[c] += Math.abs(values[entry]) * weights[first + c];
      }
      softmax(out);
    };
  },
});

function signedColumns({ indices, values }: SparseMatrix): Int32Array {
  return Int32Array.from(new Set(indices.filter((_, entry) => values[entry] < 0))).sort();
}

/** Gives the function from an entry to the one of `width` columns that counts it, or -1. */
function partFinder(signed: Int32Array, width: number): (column: number, value: number) => number {
  const negativeParts = new Map(Array.from(signed, (column, index) => [column, width - signed.length + index]));
  return (column, value) => (value < 0 ? (negativeParts.get(column) ?? -1) : column);
}
