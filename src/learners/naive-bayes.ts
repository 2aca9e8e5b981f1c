import { z } from "zod";
import type { SparseMatrix } from "../math/sparse.js";
import { normalise, softmax, sum } from "../math/vector.js";
import { defineLearner, type Previous } from "./learner.js";
import { type LinearModel, weightSpread } from "./linear.js";

interface NaiveBayes extends LinearModel {
  /** The columns with a value below zero, if there are any. Their negative parts come after the last column. */
  readonly signed?: Int32Array;
  /** What gives the counts back, for an update: the smoothing, each class's total, and the weight of all rows. */
  readonly counted?: { readonly alpha: number; readonly totals: Float64Array; readonly weight: number };
}

/** Multinomial naive Bayes with additive smoothing. It reads counts, so a signed column is two: one for each sign. */
export const naiveBayes = defineLearner({
  options: z.strictObject({ alpha: z.number().min(1e-12).max(1e12).default(1) }),
  fit({ rows, labels, weights, classCount, previous }, { alpha }): NaiveBayes {
    const signed = signedColumns(rows, previous);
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
    if (previous) {
      const old = previous.fitted as NaiveBayes;
      forEachCount(previous, (column, sign, label, count) => {
        counts[partOf(column, sign) * classCount + label] += count;
        totals[label] += count;
      });
      previous.classes.forEach((oldClass, label) => {
        if (oldClass >= 0) priors[label] += Math.exp(old.bias[oldClass]) * (old.counted?.weight ?? 0);
      });
    }
    return {
      counted: { alpha, totals, weight: sum(priors) },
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
  influence: (fitted: NaiveBayes, column) => weightSpread(fitted, column),
});

function signedColumns({ indices, values }: SparseMatrix, previous: Previous | undefined): Int32Array {
  const signed = new Set(indices.filter((_, entry) => values[entry] < 0));
  const before = new Set((previous?.fitted as NaiveBayes | undefined)?.signed);
  previous?.columns.forEach((old, column) => before.has(old) && signed.add(column));
  return Int32Array.from(signed).sort();
}

/** Visits the counts of an earlier fit, by the new columns and classes. */
function forEachCount(
  { fitted, columns, classes }: Previous,
  visit: (column: number, sign: number, label: number, count: number) => void,
): void {
  const { bias, weights, signed = new Int32Array(), counted } = fitted as NaiveBayes;
  const partOf = partFinder(signed, weights.length / bias.length);
  columns.forEach((oldColumn, column) => {
    for (const sign of [1, -1]) {
      const part = oldColumn < 0 ? -1 : partOf(oldColumn, sign);
      classes.forEach((old, label) => {
        if (part < 0 || old < 0 || !counted) return;
        const smoothed = Math.exp(weights[part * bias.length + old]) * counted.totals[old];
        visit(column, sign, label, Math.max(smoothed - counted.alpha, 0));
      });
    }
  });
}

/** Gives the function from an entry to the one of `width` columns that counts it, or -1. */
function partFinder(signed: Int32Array, width: number): (column: number, value: number) => number {
  const negativeParts = new Map(Array.from(signed, (column, index) => [column, width - signed.length + index]));
  return (column, value) => (value < 0 ? (negativeParts.get(column) ?? -1) : column);
}
