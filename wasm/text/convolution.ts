// A convolution of width 3 whose terms are looked up, as 16-bit integers, and not multiplied.
// An address counts 32-bit numbers from the start of memory.
import { multiplyAdd, read, write } from "../kernels/lanes";

@inline function rescale(sum: v128, factor: v128): v128 {
  // Adding 1.5 · 2²³ leaves a float's rounded value in the low bits of its mantissa.
  const shift = f32x4.splat(12582912);
  return i32x4.sub(multiplyAdd(shift, f32x4.convert_i32x4_s(sum), factor), shift);
}

/**
 * Writes, as 16-bit integers, `factor` times the product of a row of 8-bit integers, at a byte address, and a matrix of
 * 16-bit ones. The matrix is stored by blocks of 32 columns; in a block, two rows at a time are interleaved.
 */
export function multiplyIntegers(target: usize, row: usize, matrix: usize, pairs: usize, columns: usize, factor: f32): void {
  const factors = f32x4.splat(factor);
  let weights = matrix << 2;
  for (let column: usize = 0; column < columns; column += 32) {
    let s0 = i32x4.splat(0), s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0, s6 = s0, s7 = s0;
    for (let pair: usize = 0; pair < pairs; pair++, weights += 128) {
      const both = i16x8.extend_low_i8x16_s(v128.load16_splat(row + (pair << 1)));
      s0 = i32x4.add(s0, i32x4.dot_i16x8_s(v128.load(weights), both));
      s1 = i32x4.add(s1, i32x4.dot_i16x8_s(v128.load(weights, 16), both));
      s2 = i32x4.add(s2, i32x4.dot_i16x8_s(v128.load(weights, 32), both));
      s3 = i32x4.add(s3, i32x4.dot_i16x8_s(v128.load(weights, 48), both));
      s4 = i32x4.add(s4, i32x4.dot_i16x8_s(v128.load(weights, 64), both));
      s5 = i32x4.add(s5, i32x4.dot_i16x8_s(v128.load(weights, 80), both));
      s6 = i32x4.add(s6, i32x4.dot_i16x8_s(v128.load(weights, 96), both));
      s7 = i32x4.add(s7, i32x4.dot_i16x8_s(v128.load(weights, 112), both));
    }
    const out = target + (column >> 1);
    write(out, i16x8.narrow_i32x4_s(rescale(s0, factors), rescale(s1, factors)));
    write(out + 4, i16x8.narrow_i32x4_s(rescale(s2, factors), rescale(s3, factors)));
    write(out + 8, i16x8.narrow_i32x4_s(rescale(s4, factors), rescale(s5, factors)));
    write(out + 12, i16x8.narrow_i32x4_s(rescale(s6, factors), rescale(s7, factors)));
  }
}

@inline function activation(before: v128, own: v128, after: v128, marks: v128): v128 {
  return i16x8.max_s(i16x8.add_sat_s(i16x8.add_sat_s(before, own), i16x8.add_sat_s(after, marks)), i16x8.splat(0));
}

@inline function addPooled(pooled: usize, lanes: v128, factor: v128, keep: v128): void {
  write(pooled, multiplyAdd(v128.and(read(pooled), keep), f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(lanes)), factor));
  write(pooled + 4, multiplyAdd(v128.and(read(pooled + 4), keep), f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_u(lanes)), factor));
}

/**
 * Adds to `pooled`, or with `isFirst` writes there, `factor` times each unit's largest and mean activation. `tokens` has
 * two addresses for each of `count + 2` tokens, the first and last being padding: of its word's three shares, and of
 * its marks' share.
 */
export function convolveTable(pooled: usize, tokens: usize, count: usize, units: usize, factor: f32, isFirst: bool): void {
  const ofLargest = f32x4.splat(factor), ofSum = f32x4.splat(factor / <f32>max(count, 1));
  const keep = i32x4.splat(isFirst ? 0 : -1);
  const tap = units << 1;
  const end = (tokens << 2) + (count << 3);
  // 32 units at a time are one cache line of each share, and fill the registers.
  for (let unit: usize = 0; unit < units; unit += 32) {
    const offset = unit << 1;
    let max0 = i16x8.splat(0), max1 = max0, max2 = max0, max3 = max0, sum0 = max0, sum1 = max0, sum2 = max0, sum3 = max0;
    for (let token = tokens << 2; token < end; token += 8) {
      const before = (load<usize>(token) << 2) + offset;
      const own = (load<usize>(token, 8) << 2) + offset + tap;
      const marks = (load<usize>(token, 12) << 2) + offset;
      const after = (load<usize>(token, 16) << 2) + offset + 2 * tap;
      let value = activation(v128.load(before), v128.load(own), v128.load(after), v128.load(marks));
      max0 = i16x8.max_s(max0, value); sum0 = i16x8.add_sat_u(sum0, value);
      value = activation(v128.load(before, 16), v128.load(own, 16), v128.load(after, 16), v128.load(marks, 16));
      max1 = i16x8.max_s(max1, value); sum1 = i16x8.add_sat_u(sum1, value);
      value = activation(v128.load(before, 32), v128.load(own, 32), v128.load(after, 32), v128.load(marks, 32));
      max2 = i16x8.max_s(max2, value); sum2 = i16x8.add_sat_u(sum2, value);
      value = activation(v128.load(before, 48), v128.load(own, 48), v128.load(after, 48), v128.load(marks, 48));
      max3 = i16x8.max_s(max3, value); sum3 = i16x8.add_sat_u(sum3, value);
    }
    const largest = pooled + unit, mean = largest + units;
    addPooled(largest, max0, ofLargest, keep); addPooled(largest + 8, max1, ofLargest, keep);
    addPooled(largest + 16, max2, ofLargest, keep); addPooled(largest + 24, max3, ofLargest, keep);
    addPooled(mean, sum0, ofSum, keep); addPooled(mean + 8, sum1, ofSum, keep);
    addPooled(mean + 16, sum2, ofSum, keep); addPooled(mean + 24, sum3, ofSum, keep);
  }
}
