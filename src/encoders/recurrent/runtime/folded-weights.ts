// A folded GRU's weights in 16-bit integers, as wasm/text/folded-gru.ts reads them. These loops run before the first
// result and before they are compiled, so they are plain ones.
import type { Network } from "../layers/shape.js";
import { markBits } from "../token-sequence.js";

/** The bits after the point, as that file has them. */
export const sumBits = 11;
export const weightBits = 12;

/** Each value in units of `step`. */
export function rounded(values: Float32Array | Float64Array, step: number): Int16Array {
  const integers = new Int16Array(values.length);
  for (let i = 0; i < values.length; i++)
    integers[i] = Math.max(-0x7fff, Math.min(Math.round(values[i] / step), 0x7fff));
  return integers;
}

/** The kernel has the gates of eight units, and then their candidates. This gives the first layer's own column. */
const sourceColumn = (column: number, units: number): number =>
  (column & 8 ? units : 0) + (column >> 4) * 8 + (column & 7);

/** For each eight units: their gates and candidates four at a time, with two of the eight states' rows interleaved. */
export function recurrentWeights({ shape: { units }, layers: { recurrent } }: Network): Int16Array {
  const blocks = new Float32Array(recurrent.length);
  for (let column = 0; column < 2 * units; column++) {
    const [from, to] = [sourceColumn(column, units), (column >> 2) * 32 + (column & 3) * 2];
    for (let row = 0; row < 8; row++) blocks[to + (row & 6) * 4 + (row & 1)] = recurrent[from + row * 2 * units];
  }
  return rounded(blocks, 2 ** -weightBits);
}

/** For each combination of marks: the bias, plus the row of each mark. `sourceOf` may reorder the columns. */
export function markSums(marks: Float32Array, size: number, sourceOf = (column: number) => column): Float64Array {
  const sums = new Float64Array(size << markBits);
  for (let column = 0; column < size; column++) {
    const source = sourceOf(column);
    sums[column] = marks[source];
    // The combinations whose highest mark is `bit` are those below them, with that mark's row added.
    for (let bit = 0; bit < markBits; bit++) {
      const [row, below] = [marks[(bit + 1) * size + source], size << bit];
      for (let at = column; at < below; at += size) sums[below + at] = sums[at] + row;
    }
  }
  return sums;
}

export function markWeights({ shape: { units }, layers: { marks } }: Network): Int16Array {
  const sums = markSums(marks, 2 * units, (column) => sourceColumn(column, units));
  return rounded(sums, 2 ** -sumBits);
}
