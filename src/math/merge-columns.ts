import { SparseBuilder, type SparseMatrix } from "./sparse.js";

export interface MergedColumns {
  readonly rows: SparseMatrix;
  /** For each old column: the new one that it went into, or -1 if it was empty, and its share of that one's weight. */
  readonly targets: Int32Array;
  readonly shares: Float64Array;
}

/**
 * Makes one column of all those that only a single row has, which among word pairs is most of them. Under an L2
 * penalty their weights are in proportion to their values, so the optimum stays the same.
 */
export function mergeLoneColumns(
  { rowCount, columnCount, offsets, indices, values }: SparseMatrix,
  kept: readonly number[],
): MergedColumns {
  const counts = new Int32Array(columnCount);
  for (const column of indices) counts[column]++;
  for (const column of kept) counts[column] += 2;
  let width = 0;
  const targets = counts.map((count) => (count > 1 ? width++ : -1));
  const shares = new Float64Array(columnCount).fill(1);
  const builder = new SparseBuilder();
  for (let row = 0; row < rowCount; row++) {
    let squares = 0;
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      if (counts[indices[entry]] > 1) builder.add(targets[indices[entry]], values[entry]);
      else squares += values[entry] ** 2;
    }
    if (squares > 0) {
      for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
        if (counts[indices[entry]] > 1) continue;
        targets[indices[entry]] = width;
        shares[indices[entry]] = values[entry] / Math.sqrt(squares);
      }
      builder.add(width++, Math.sqrt(squares));
    }
    builder.endRow();
  }
  return { rows: builder.build(width), targets, shares };
}
