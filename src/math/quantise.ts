import type { DenseMatrix } from "./sparse.js";

/** A matrix in one byte an entry: entry (r, c) is `values[r · scales.length + c] · scales[c]`. */
export interface QuantisedMatrix {
  readonly values: Int8Array;
  readonly scales: Float32Array;
}

export function quantise({ values, columnCount }: DenseMatrix): QuantisedMatrix {
  const scales = new Float32Array(columnCount).fill(1e-12);
  for (let i = 0; i < values.length; i++) {
    scales[i % columnCount] = Math.max(scales[i % columnCount], Math.abs(values[i]) / 127);
  }
  return { values: new Int8Array(values.map((value, i) => Math.round(value / scales[i % columnCount]))), scales };
}

/** Writes one row into `target`, from `offset` on. */
export function readRow({ values, scales }: QuantisedMatrix, row: number, target: Float32Array, offset: number): void {
  for (let column = 0; column < scales.length; column++) {
    target[offset + column] = values[row * scales.length + column] * scales[column];
  }
}
