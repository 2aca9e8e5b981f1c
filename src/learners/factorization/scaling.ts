import type { SparseMatrix } from "../../math/sparse.js";
import type { Machine } from "./machine.js";

/**
 * All columns share one penalty, one prior and one learning rate, which suits none of them if some are far larger than
 * the rest. So a column whose non-zeros average above 1 is divided by that average.
 */
export function scaleColumns(rows: SparseMatrix): { rows: SparseMatrix; unscale: (machine: Machine) => Machine } {
  const { indices, values, columnCount } = rows;
  const totals = new Float64Array(columnCount);
  const counts = new Int32Array(columnCount);
  for (let entry = 0; entry < values.length; entry++) {
    totals[indices[entry]] += Math.abs(values[entry]);
    counts[indices[entry]]++;
  }
  // A column that no row has gets no say: its parameters are only their random start.
  const scales = totals.map((total, column) => (total === 0 ? 0 : Math.min(1, counts[column] / total)));
  return {
    rows: { ...rows, values: values.map((value, entry) => value * scales[indices[entry]]) },
    unscale: ({ bias, weights, factors }) => ({
      bias,
      weights: weights.map((weight, column) => weight * scales[column]),
      factors: factors.map((factor, at) => factor * scales[Math.floor((at * columnCount) / factors.length)]),
    }),
  };
}
