import type { SparseMatrix } from "./sparse.js";

export interface MergedColumns {
  readonly rows: SparseMatrix;
  /** For each old column: the new one that it went into, or -1 if it was empty, and its share of that one's weight. */
  readonly targets: Int32Array;
  readonly shares: Float64Array;
}

/**
 * Makes one column of all those that only a single row has. Under an L2 penalty their weights are in proportion to
 * their values, so the optimum stays the same.
 */
export function mergeLoneColumns({ rowCount, columnCount, offsets, indices, values }: SparseMatrix): MergedColumns {
  const counts = new Int32Array(columnCount);
  for (let entry = 0; entry < indices.length; entry++) counts[indices[entry]]++;
  let width = 0;
  const targets = new Int32Array(columnCount);
  for (let column = 0; column < columnCount; column++) targets[column] = counts[column] > 1 ? width++ : -1;
  const shares = new Float64Array(columnCount).fill(1);
  const merged = { offsets: new Int32Array(rowCount + 1), indices: indices.slice(), values: values.slice() };
  let length = 0;
  for (let row = 0; row < rowCount; row++) {
    let squares = 0;
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      if (counts[indices[entry]] > 1) {
        merged.indices[length] = targets[indices[entry]];
        merged.values[length++] = values[entry];
      } else {
        squares += values[entry] * values[entry];
      }
    }
    if (squares > 0) {
      for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
        if (counts[indices[entry]] > 1) continue;
        targets[indices[entry]] = width;
        shares[indices[entry]] = values[entry] / Math.sqrt(squares);
      }
      merged.indices[length] = width++;
      merged.values[length++] = Math.sqrt(squares);
    }
    merged.offsets[row + 1] = length;
  }
  const entries = { indices: merged.indices.subarray(0, length), values: merged.values.subarray(0, length) };
  return { rows: { rowCount, columnCount: width, offsets: merged.offsets, ...entries }, targets, shares };
}
