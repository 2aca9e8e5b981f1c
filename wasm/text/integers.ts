// Products of 16-bit integers. A matrix is stored by blocks of 32 columns; in a block, two rows at a time are interleaved.
import { multiplyAdd, read, write } from "../kernels/lanes";

/** Adding 1.5 · 2²³ leaves a float's rounded value in the low bits of its mantissa. */
const roundingShift: f32 = 12582912;

// @inline
function rescale(sum: v128, factor: v128): v128 {
  const shift = f32x4.splat(roundingShift);
  return i32x4.sub(multiplyAdd(shift, f32x4.convert_i32x4_s(sum), factor), shift);
}

// @inline
export function addProducts(sum: v128, weights: v128, pair: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(weights, pair));
}

/** Writes `factor` times the product of a row, at a byte address, and a matrix. */
export function multiplyIntegers(
  target: usize,
  row: usize,
  matrix: usize,
  rows: usize,
  columns: usize,
  factor: f32,
): void {
  const factors = f32x4.splat(factor);
  let weights = matrix << 2;
  for (let column: usize = 0; column < columns; column += 32) {
    let s0 = i32x4.splat(0),
      s1 = s0,
      s2 = s0,
      s3 = s0,
      s4 = s0,
      s5 = s0,
      s6 = s0,
      s7 = s0;
    for (let at = row; at < row + (rows << 1); at += 4, weights += 128) {
      const pair = v128.load32_splat(at);
      s0 = addProducts(s0, v128.load(weights), pair);
      s1 = addProducts(s1, v128.load(weights, 16), pair);
      s2 = addProducts(s2, v128.load(weights, 32), pair);
      s3 = addProducts(s3, v128.load(weights, 48), pair);
      s4 = addProducts(s4, v128.load(weights, 64), pair);
      s5 = addProducts(s5, v128.load(weights, 80), pair);
      s6 = addProducts(s6, v128.load(weights, 96), pair);
      s7 = addProducts(s7, v128.load(weights, 112), pair);
    }
    const out = target + (column >> 1);
    write(out, i16x8.narrow_i32x4_s(rescale(s0, factors), rescale(s1, factors)));
    write(out + 4, i16x8.narrow_i32x4_s(rescale(s2, factors), rescale(s3, factors)));
    write(out + 8, i16x8.narrow_i32x4_s(rescale(s4, factors), rescale(s5, factors)));
    write(out + 12, i16x8.narrow_i32x4_s(rescale(s6, factors), rescale(s7, factors)));
  }
}

/** Adds `factor` times eight integers, given as two halves of 32 bits, to eight floats. */
// @inline
export function addToFloats(floats: usize, low: v128, high: v128, factor: v128): void {
  write(floats, multiplyAdd(read(floats), f32x4.convert_i32x4_s(low), factor));
  write(floats + 4, multiplyAdd(read(floats + 4), f32x4.convert_i32x4_s(high), factor));
}
