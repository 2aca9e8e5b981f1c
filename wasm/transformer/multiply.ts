// A tile is 4 rows by 8 outputs, in eight sums that stay in registers. A step takes 32 bits of each row's levels: four
// of 8 bits with relaxed SIMD, two of 16 bits without. The sums are exact, so every way to them gives the same result.
import { multiplyAdd, read, write } from "../kernels/lanes";
import { total } from "./lanes";

// @inline
const inputsPerStep: usize = ASC_FEATURE_RELAXED_SIMD ? 4 : 2;

export function arrange(weights: usize, totals: usize, source: usize, outputs: usize, inputs: usize): void {
  for (let output: usize = 0; output < outputs; output++) {
    const row = (source << 2) + output * inputs;
    let target = (weights << 2) + (output & ~7) * inputs + (output & 7) * inputsPerStep;
    for (let input: usize = 0; input < inputs; input += inputsPerStep, target += 8 * inputsPerStep) {
      if (ASC_FEATURE_RELAXED_SIMD) store<u32>(target, load<u32>(row + input));
      else store<u16>(target, load<u16>(row + input));
    }
    let sums = i32x4.splat(0);
    for (let input: usize = 0; input < inputs; input += 16) {
      sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_s(v128.load(row + input))));
    }
    store<f32>((totals + output) << 2, total(f32x4.convert_i32x4_s(sums)));
  }
}

// @inline
function accumulate(sums: v128, weights: v128, levels: v128, ones: v128, isFused: bool): v128 {
  if (!ASC_FEATURE_RELAXED_SIMD) return i32x4.add(sums, i32x4.dot_i16x8_s(weights, levels));
  else if (isFused) return i32x4.relaxed_dot_i8x16_i7x16_add_s(weights, levels, sums);
  else return i32x4.add(sums, i32x4.dot_i16x8_s(i16x8.relaxed_dot_i8x16_i7x16_s(weights, levels), ones));
}

/** Writes four outputs of one row. An input is `least + level · step`, and `range` holds those two. */
// @inline
function finish(target: usize, sums: v128, range: usize, scales: usize, outputs: usize): void {
  const ofLevels = f32x4.mul(f32x4.convert_i32x4_s(sums), v128.load32_splat(range << 2, 4));
  const product = multiplyAdd(ofLevels, read(scales + 2 * outputs), v128.load32_splat(range << 2));
  write(target, multiplyAdd(read(scales + outputs), product, read(scales)));
}

// @inline
function tiles(
  target: usize,
  levels: usize,
  ranges: usize,
  weights: usize,
  scales: usize,
  rows: usize,
  outputs: usize,
  inputs: usize,
  isFused: bool,
): void {
  // V8 would make a constant anew at each use, which costs a third of the speed.
  const ones = i16x8.splat(i16(rows > 0));
  for (let output: usize = 0; output < outputs; output += 8) {
    const panel = (weights << 2) + output * inputs;
    const end = panel + 8 * inputs;
    let level = levels << 2;
    for (let row: usize = 0; row < rows; row += 4) {
      let a0 = i32x4.splat(0);
      let a1 = a0;
      let b0 = a0;
      let b1 = a0;
      let c0 = a0;
      let c1 = a0;
      let d0 = a0;
      let d1 = a0;
      let step = panel;
      do {
        const left = ASC_FEATURE_RELAXED_SIMD ? v128.load(step) : v128.load8x8_s(step);
        const right = ASC_FEATURE_RELAXED_SIMD ? v128.load(step, 16) : v128.load8x8_s(step, 8);
        const a = v128.load32_splat(level);
        a0 = accumulate(a0, left, a, ones, isFused);
        a1 = accumulate(a1, right, a, ones, isFused);
        const b = v128.load32_splat(level, 4);
        b0 = accumulate(b0, left, b, ones, isFused);
        b1 = accumulate(b1, right, b, ones, isFused);
        const c = v128.load32_splat(level, 8);
        c0 = accumulate(c0, left, c, ones, isFused);
        c1 = accumulate(c1, right, c, ones, isFused);
        const d = v128.load32_splat(level, 12);
        d0 = accumulate(d0, left, d, ones, isFused);
        d1 = accumulate(d1, right, d, ones, isFused);
        level += 16;
        step += 8 * inputsPerStep;
      } while (step < end);
      const corner = target + row * outputs + output;
      const range = ranges + 2 * row;
      const scale = scales + output;
      finish(corner, a0, range, scale, outputs);
      finish(corner + 4, a1, range, scale + 4, outputs);
      finish(corner + outputs, b0, range + 2, scale, outputs);
      finish(corner + outputs + 4, b1, range + 2, scale + 4, outputs);
      finish(corner + 2 * outputs, c0, range + 4, scale, outputs);
      finish(corner + 2 * outputs + 4, c1, range + 4, scale + 4, outputs);
      finish(corner + 3 * outputs, d0, range + 6, scale, outputs);
      finish(corner + 3 * outputs + 4, d1, range + 6, scale + 4, outputs);
    }
  }
}

/**
 * Whether the processor has one instruction for the dot product and the sum. Where it has none, the engine's stand-in
 * is a quarter slower than ours, and gives itself away by saturating at 16 bits on levels that are out of range.
 */
function hasFusedProduct(): bool {
  if (!ASC_FEATURE_RELAXED_SIMD) return false;
  else
    return (
      i32x4.extract_lane(i32x4.relaxed_dot_i8x16_i7x16_add_s(i8x16.splat(127), i8x16.splat(-1), i32x4.splat(0)), 0) !=
      65534
    );
}

export function multiply(
  target: usize,
  levels: usize,
  ranges: usize,
  weights: usize,
  scales: usize,
  rows: usize,
  outputs: usize,
  inputs: usize,
): void {
  if (hasFusedProduct()) tiles(target, levels, ranges, weights, scales, rows, outputs, inputs, true);
  else tiles(target, levels, ranges, weights, scales, rows, outputs, inputs, false);
}
