// @ts-nocheck: AssemblyScript's own types.
// The fast path: a convolution of width 3 whose terms are looked up, as 16-bit integers, and not multiplied.
import { addTo, multiplyAdd, read, write } from "./lanes";

export function toFixedPoint(target: usize, source: usize, count: usize): void {
  // Adding 1.5 · 2²³ leaves a float's rounded value in the low bits of its mantissa.
  const shift = f32x4.splat(12582912);
  for (let i: usize = 0; i < count; i += 8) {
    const low = i32x4.sub(f32x4.add(read(source + i), shift), shift);
    const high = i32x4.sub(f32x4.add(read(source + i + 4), shift), shift);
    write(target + (i >> 1), i16x8.narrow_i32x4_s(low, high));
    write(source + i, f32x4.splat(0));
    write(source + i + 4, f32x4.splat(0));
  }
}

@inline function activation(before: usize, own: usize, after: usize, marks: usize): v128 {
  const sum = i16x8.add_sat_s(i16x8.add_sat_s(v128.load(before), v128.load(own)), i16x8.add_sat_s(v128.load(after), v128.load(marks)));
  return i16x8.max_s(sum, i16x8.splat(0));
}

@inline function addPooled(pooled: usize, units: usize, largest: v128, sumLow: v128, sumHigh: v128, share: v128): void {
  addTo(pooled, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(largest)));
  addTo(pooled + 4, f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(largest)));
  write(pooled + units, multiplyAdd(read(pooled + units), f32x4.convert_i32x4_s(sumLow), share));
  write(pooled + units + 4, multiplyAdd(read(pooled + units + 4), f32x4.convert_i32x4_s(sumHigh), share));
}

export function convolveTable(pooled: usize, tokens: usize, count: usize, units: usize): void {
  const share = f32x4.splat(1 / <f32>count);
  const tap = units << 1;
  const end = (tokens << 2) + (count << 3);
  for (let unit: usize = 0; unit < units; unit += 16) {
    const offset = unit << 1;
    let max0 = i16x8.splat(0), max1 = max0, sum0 = max0, sum1 = max0, sum2 = max0, sum3 = max0;
    for (let token = tokens << 2; token < end; token += 8) {
      const before = (load<usize>(token) << 2) + offset;
      const own = (load<usize>(token, 8) << 2) + offset + tap;
      const marks = (load<usize>(token, 12) << 2) + offset;
      const after = (load<usize>(token, 16) << 2) + offset + 2 * tap;
      const first = activation(before, own, after, marks);
      const second = activation(before + 16, own + 16, after + 16, marks + 16);
      max0 = i16x8.max_s(max0, first);
      max1 = i16x8.max_s(max1, second);
      sum0 = i32x4.add(sum0, i32x4.extend_low_i16x8_u(first));
      sum1 = i32x4.add(sum1, i32x4.extend_high_i16x8_u(first));
      sum2 = i32x4.add(sum2, i32x4.extend_low_i16x8_u(second));
      sum3 = i32x4.add(sum3, i32x4.extend_high_i16x8_u(second));
    }
    addPooled(pooled + unit, units, max0, sum0, sum1, share);
    addPooled(pooled + unit + 8, units, max1, sum2, sum3, share);
  }
}
