// A head is 32 wide: eight vectors, which stay in registers.
import { multiplyAdd, read, write } from "../kernels/lanes";
import { largest, pinned, rounder, total } from "./lanes";

/** One step of Horner's rule. */
// @inline
function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return multiplyAdd(f32x4.splat(coefficient), sum, x);
}

/** For x up to 0. What is under e^-30 counts for nothing, and smaller numbers would slow the processor. */
// @inline
function exponential(x: v128): v128 {
  const power = f32x4.mul(f32x4.pmax(x, f32x4.splat(-30)), f32x4.splat(Mathf.LOG2E));
  const whole = f32x4.add(power, f32x4.splat(rounder));
  const rest = f32x4.mul(f32x4.sub(power, f32x4.sub(whole, f32x4.splat(rounder))), f32x4.splat(Mathf.LN2));
  let series = horner(horner(f32x4.splat(1.0 / 120), rest, 1.0 / 24), rest, 1.0 / 6);
  series = horner(horner(horner(series, rest, 0.5), rest, 1), rest, 1);
  return i32x4.add(series, i32x4.shl(whole, 23));
}

function score(scores: usize, query: usize, keys: usize, count: usize, stride: usize): void {
  const from = query << 2;
  const q0 = v128.load(from);
  const q1 = v128.load(from, 16);
  const q2 = v128.load(from, 32);
  const q3 = v128.load(from, 48);
  const q4 = v128.load(from, 64);
  const q5 = v128.load(from, 80);
  const q6 = v128.load(from, 96);
  const q7 = v128.load(from, 112);
  for (let i: usize = 0, key = keys << 2; i < count; i++, key += stride << 2) {
    const a = multiplyAdd(f32x4.mul(q0, v128.load(key)), q1, v128.load(key, 16));
    const b = multiplyAdd(f32x4.mul(q2, v128.load(key, 32)), q3, v128.load(key, 48));
    const c = multiplyAdd(f32x4.mul(q4, v128.load(key, 64)), q5, v128.load(key, 80));
    const d = multiplyAdd(f32x4.mul(q6, v128.load(key, 96)), q7, v128.load(key, 112));
    store<f32>((scores + i) << 2, total(f32x4.add(f32x4.add(a, b), f32x4.add(c, d))));
  }
}

/** Turns scores into weights, and returns their sum. */
function soften(scores: usize, count: usize): f32 {
  write(scores + count, f32x4.splat(-Infinity));
  let highest = read(scores);
  for (let i = scores; i < scores + count; i += 4) highest = f32x4.pmax(highest, read(i));
  highest = pinned(f32x4.splat(largest(highest)));
  const scale = f32x4.splat(1 / sqrt<f32>(32));
  let sums = f32x4.splat(0);
  for (let i = scores; i < scores + count; i += 4) {
    const weights = exponential(f32x4.mul(f32x4.sub(read(i), highest), scale));
    write(i, weights);
    sums = f32x4.add(sums, weights);
  }
  return total(sums);
}

function blend(target: usize, weights: usize, sum: f32, values: usize, count: usize, stride: usize): void {
  let v0 = f32x4.splat(0);
  let v1 = v0;
  let v2 = v0;
  let v3 = v0;
  let v4 = v0;
  let v5 = v0;
  let v6 = v0;
  let v7 = v0;
  for (let i: usize = 0, value = values << 2; i < count; i++, value += stride << 2) {
    const weight = v128.load32_splat((weights + i) << 2);
    v0 = multiplyAdd(v0, weight, v128.load(value));
    v1 = multiplyAdd(v1, weight, v128.load(value, 16));
    v2 = multiplyAdd(v2, weight, v128.load(value, 32));
    v3 = multiplyAdd(v3, weight, v128.load(value, 48));
    v4 = multiplyAdd(v4, weight, v128.load(value, 64));
    v5 = multiplyAdd(v5, weight, v128.load(value, 80));
    v6 = multiplyAdd(v6, weight, v128.load(value, 96));
    v7 = multiplyAdd(v7, weight, v128.load(value, 112));
  }
  const share = f32x4.splat(1 / sum);
  write(target, f32x4.mul(v0, share));
  write(target + 4, f32x4.mul(v1, share));
  write(target + 8, f32x4.mul(v2, share));
  write(target + 12, f32x4.mul(v3, share));
  write(target + 16, f32x4.mul(v4, share));
  write(target + 20, f32x4.mul(v5, share));
  write(target + 24, f32x4.mul(v6, share));
  write(target + 28, f32x4.mul(v7, share));
}

export function attend(target: usize, source: usize, rows: usize, width: usize, scratch: usize): void {
  const stride = width * 3;
  for (let head: usize = 0; head < width; head += 32) {
    for (let row: usize = 0; row < rows; row++) {
      score(scratch, source + row * stride + head, source + width + head, rows, stride);
      blend(target + row * width + head, scratch, soften(scratch, rows), source + 2 * width + head, rows, stride);
    }
  }
}
