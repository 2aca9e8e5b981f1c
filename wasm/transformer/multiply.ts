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

/** Adds one step's products; with relaxed SIMD, those of the next step too. */
// @inline
function accumulate(sums: v128, weights: v128, levels: v128, nextWeights: v128, nextLevels: v128, isFused: bool): v128 {
  if (!ASC_FEATURE_RELAXED_SIMD) return i32x4.add(sums, i32x4.dot_i16x8_s(weights, levels));
  else if (isFused) {
    const first = i32x4.relaxed_dot_i8x16_i7x16_add_s(weights, levels, sums);
    return i32x4.relaxed_dot_i8x16_i7x16_add_s(nextWeights, nextLevels, first);
  } else {
    // src/encoders/transformer/quantise.ts keeps the weights small enough for this sum to fit in 16 bits.
    const first = i16x8.relaxed_dot_i8x16_i7x16_s(weights, levels);
    const both = i16x8.add(first, i16x8.relaxed_dot_i8x16_i7x16_s(nextWeights, nextLevels));
    return i32x4.add(sums, i32x4.extadd_pairwise_i16x8_s(both));
  }
}

/** The place of eight outputs' weights. Plain SIMD reads them in 16 bits, so they are widened once for all rows. */
// @inline
function panelAt(bytes: usize, inputs: usize, scratch: usize): usize {
  if (ASC_FEATURE_RELAXED_SIMD) return bytes;
  for (let i: usize = 0; i < 8 * inputs; i += 16) {
    v128.store((scratch << 2) + 2 * i, v128.load8x8_s(bytes + i));
    v128.store((scratch << 2) + 2 * i, v128.load8x8_s(bytes + i, 8), 16);
  }
  return scratch << 2;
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
  scratch: usize,
  isFused: bool,
): void {
  for (let output: usize = 0; output < outputs; output += 8) {
    const panel = panelAt((weights << 2) + output * inputs, inputs, scratch);
    const end = panel + (inputs / inputsPerStep) * 32;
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
        const left = v128.load(step);
        const right = v128.load(step, 16);
        const nextLeft = ASC_FEATURE_RELAXED_SIMD ? v128.load(step, 32) : left;
        const nextRight = ASC_FEATURE_RELAXED_SIMD ? v128.load(step, 48) : right;
        const a = v128.load32_splat(level, 0);
        const nextA = ASC_FEATURE_RELAXED_SIMD ? v128.load32_splat(level, 16) : a;
        a0 = accumulate(a0, left, a, nextLeft, nextA, isFused);
        a1 = accumulate(a1, right, a, nextRight, nextA, isFused);
        const b = v128.load32_splat(level, 4);
        const nextB = ASC_FEATURE_RELAXED_SIMD ? v128.load32_splat(level, 20) : b;
        b0 = accumulate(b0, left, b, nextLeft, nextB, isFused);
        b1 = accumulate(b1, right, b, nextRight, nextB, isFused);
        const c = v128.load32_splat(level, 8);
        const nextC = ASC_FEATURE_RELAXED_SIMD ? v128.load32_splat(level, 24) : c;
        c0 = accumulate(c0, left, c, nextLeft, nextC, isFused);
        c1 = accumulate(c1, right, c, nextRight, nextC, isFused);
        const d = v128.load32_splat(level, 12);
        const nextD = ASC_FEATURE_RELAXED_SIMD ? v128.load32_splat(level, 28) : d;
        d0 = accumulate(d0, left, d, nextLeft, nextD, isFused);
        d1 = accumulate(d1, right, d, nextRight, nextD, isFused);
        level += ASC_FEATURE_RELAXED_SIMD ? 32 : 16;
        step += ASC_FEATURE_RELAXED_SIMD ? 64 : 32;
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
 * is a third slower than ours, and gives itself away by saturating at 16 bits on levels that are out of range.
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
  scratch: usize,
): void {
  if (hasFusedProduct()) tiles(target, levels, ranges, weights, scales, rows, outputs, inputs, scratch, true);
  else tiles(target, levels, ranges, weights, scales, rows, outputs, inputs, scratch, false);
}
