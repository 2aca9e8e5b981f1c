import type { SparseMatrix } from "./sparse.js";

/** The same entries column by column, each column's in the order of their rows. */
export function transpose({ rowCount, columnCount, offsets, indices, values }: SparseMatrix): SparseMatrix {
  const starts = new Int32Array(columnCount + 1);
  for (let entry = 0; entry < indices.length; entry++) starts[indices[entry] + 1]++;
  for (let column = 0; column < columnCount; column++) starts[column + 1] += starts[column];
  const next = starts.slice();
  const turned = { indices: new Int32Array(indices.length), values: new Float32Array(values.length) };
  for (let row = 0; row < rowCount; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      const place = next[indices[entry]]++;
      turned.indices[place] = row;
      turned.values[place] = values[entry];
    }
  }
  return { rowCount: columnCount, columnCount: rowCount, offsets: starts, ...turned };
}
