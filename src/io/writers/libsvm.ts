import type { SparseMatrix } from "../../math/sparse.js";

const rowsPerChunk = 1000;

/** LIBSVM text, in chunks: a row's target, then index:value with the indices rising from 1. */
export function* libsvmText(
  { rowCount, offsets, indices, values }: SparseMatrix,
  targets: readonly number[],
): Iterable<string> {
  let chunk = "";
  for (let row = 0; row < rowCount; row++) {
    const entries = Array.from({ length: offsets[row + 1] - offsets[row] }, (_, index) => offsets[row] + index);
    chunk += targets[row];
    for (const entry of entries.sort((a, b) => indices[a] - indices[b])) {
      const value = values[entry];
      // Seven digits are what 32 bits hold.
      chunk += ` ${indices[entry] + 1}:${Number.isInteger(value) ? value : Number(value.toPrecision(7))}`;
    }
    chunk += "\n";
    if ((row + 1) % rowsPerChunk === 0 || row === rowCount - 1) {
      yield chunk;
      chunk = "";
    }
  }
}
