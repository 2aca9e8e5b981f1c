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

/** A matrix in five levels, from -2 to 2 times the column's scale. Three entries are the digits of a byte, in base 5. */
export interface CoarseMatrix {
  readonly digits: Uint8Array;
  readonly scales: Float32Array;
}

/** The step between five levels that loses least of a normal variable, in standard deviations (Max 1960). */
const bestStep = 0.843;

/** Keeps 92% of each column's variance. The number of entries must be a multiple of 3. */
export function coarsened({ values, scales }: QuantisedMatrix): CoarseMatrix {
  const columnCount = scales.length;
  const squares = new Float64Array(columnCount);
  values.forEach((value, i) => (squares[i % columnCount] += value * value));
  const steps = squares.map((sum) => bestStep * Math.sqrt((sum * columnCount) / values.length) || 1);
  const digit = (i: number): number => 2 + Math.max(-2, Math.min(2, Math.round(values[i] / steps[i % columnCount])));
  return {
    digits: new Uint8Array(values.length / 3).map(
      (_, i) => digit(3 * i) + 5 * digit(3 * i + 1) + 25 * digit(3 * i + 2),
    ),
    scales: scales.map((scale, column) => scale * steps[column]),
  };
}

export function inBytes(matrix: QuantisedMatrix | CoarseMatrix): QuantisedMatrix {
  if (!("digits" in matrix)) return matrix;
  const { digits, scales } = matrix;
  const values = new Int8Array(3 * digits.length);
  for (let i = 0; i < digits.length; i++) {
    for (let place = 0, rest = digits[i]; place < 3; place++, rest = (rest / 5) | 0)
      values[3 * i + place] = (rest % 5) - 2;
  }
  return { values, scales };
}
