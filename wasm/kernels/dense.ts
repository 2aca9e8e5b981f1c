import { addTo, multiplyAdd, read, sumOfLanes, write } from "./lanes";

/** So many rows of B stay in the first-level cache while the rows of A pass. */
const depthBlock: usize = 96;

export function multiply(
  c: usize,
  cStride: usize,
  a: usize,
  aRowStride: usize,
  aColumnStride: usize,
  b: usize,
  bStride: usize,
  rows: usize,
  columns: usize,
  depth: usize,
): void {
  for (let from: usize = 0; from < depth; from += depthBlock) {
    const steps = min(depthBlock, depth - from);
    const aFrom = a + from * aColumnStride;
    const bFrom = b + from * bStride;
    let row: usize = 0;
    for (; row + 4 <= rows; row += 4) {
      for (let column: usize = 0; column < columns; column += 8) {
        fourRows(
          c + row * cStride + column,
          cStride,
          aFrom + row * aRowStride,
          aRowStride,
          aColumnStride,
          bFrom + column,
          bStride,
          steps,
        );
      }
    }
    for (; row < rows; row++) {
      for (let column: usize = 0; column < columns; column += 4) {
        let sum = f32x4.splat(0);
        for (let k: usize = 0; k < steps; k++) {
          sum = multiplyAdd(
            sum,
            v128.load32_splat((aFrom + row * aRowStride + k * aColumnStride) << 2),
            read(bFrom + k * bStride + column),
          );
        }
        addTo(c + row * cStride + column, sum);
      }
    }
  }
}

/** A tile of 4 by 8, held in eight registers. */
// @inline
function fourRows(
  c: usize,
  cStride: usize,
  a: usize,
  aRowStride: usize,
  aColumnStride: usize,
  b: usize,
  bStride: usize,
  steps: usize,
): void {
  let s00 = f32x4.splat(0),
    s01 = s00,
    s10 = s00,
    s11 = s00,
    s20 = s00,
    s21 = s00,
    s30 = s00,
    s31 = s00;
  const down = aRowStride << 2,
    across = aColumnStride << 2,
    bDown = bStride << 2;
  let aByte = a << 2,
    bByte = b << 2;
  const bEnd = bByte + steps * bDown;
  do {
    const left = v128.load(bByte),
      right = v128.load(bByte, 16);
    let at = aByte;
    let x = v128.load32_splat(at);
    s00 = multiplyAdd(s00, x, left);
    s01 = multiplyAdd(s01, x, right);
    x = v128.load32_splat((at += down));
    s10 = multiplyAdd(s10, x, left);
    s11 = multiplyAdd(s11, x, right);
    x = v128.load32_splat((at += down));
    s20 = multiplyAdd(s20, x, left);
    s21 = multiplyAdd(s21, x, right);
    x = v128.load32_splat(at + down);
    s30 = multiplyAdd(s30, x, left);
    s31 = multiplyAdd(s31, x, right);
    aByte += across;
    bByte += bDown;
  } while (bByte != bEnd);
  addTo(c, s00);
  addTo(c + 4, s01);
  addTo(c + cStride, s10);
  addTo(c + cStride + 4, s11);
  addTo(c + 2 * cStride, s20);
  addTo(c + 2 * cStride + 4, s21);
  addTo(c + 3 * cStride, s30);
  addTo(c + 3 * cStride + 4, s31);
}

export function transpose(target: usize, source: usize, rows: usize, columns: usize): void {
  for (let column: usize = 0; column < columns; column++) {
    for (let row: usize = 0; row < rows; row++) {
      store<f32>((target + column * rows + row) << 2, load<f32>((source + row * columns + column) << 2));
    }
  }
}

export function addScaled(target: usize, source: usize, count: usize, factor: f32): void {
  const lanes = f32x4.splat(factor);
  for (let i: usize = 0; i < count; i += 4) addTo(target + i, f32x4.mul(lanes, read(source + i)));
}

export function dropout(values: usize, count: usize, rate: f32, seed: i32): void {
  const threshold = i32x4.splat(<i32>(rate * 16777216));
  const scale = f32x4.splat(1 / (1 - rate));
  // Marsaglia's xorshift, one generator a lane.
  let state = v128.or(
    i32x4.mul(i32x4.splat(seed), i32x4(0x2c9277b5, 0x5f356495, 0x01000193, 0x6c078965)),
    i32x4(1, 2, 4, 8),
  );
  for (let i: usize = 0; i < count; i += 4) {
    state = v128.xor(state, i32x4.shl(state, 13));
    state = v128.xor(state, i32x4.shr_u(state, 17));
    state = v128.xor(state, i32x4.shl(state, 5));
    write(values + i, v128.and(f32x4.mul(read(values + i), scale), i32x4.ge_s(i32x4.shr_u(state, 8), threshold)));
  }
}

// Kingma and Ba 2015.
export function adam(weights: usize, stride: usize, count: usize, rate: f32): void {
  // The tiny terms keep a moment that decays from becoming subnormal, which is very slow.
  const tiny = f32x4.splat(1e-18);
  for (let i = weights; i < weights + count; i += 4) {
    const gradient = read(i + stride);
    const first = multiplyAdd(multiplyAdd(tiny, f32x4.splat(0.1), gradient), f32x4.splat(0.9), read(i + 2 * stride));
    const second = multiplyAdd(
      multiplyAdd(tiny, f32x4.splat(0.001), f32x4.mul(gradient, gradient)),
      f32x4.splat(0.999),
      read(i + 3 * stride),
    );
    const step = f32x4.div(first, f32x4.add(f32x4.sqrt(second), f32x4.splat(1e-7)));
    write(i, multiplyAdd(read(i), step, f32x4.splat(-rate)));
    write(i + stride, f32x4.splat(0));
    write(i + 2 * stride, first);
    write(i + 3 * stride, second);
  }
}

export function dot(left: usize, right: usize, count: usize): f32 {
  let even = f32x4.splat(0),
    odd = even;
  for (let i: usize = 0; i < count; i += 8) {
    even = multiplyAdd(even, read(left + i), read(right + i));
    odd = multiplyAdd(odd, read(left + i + 4), read(right + i + 4));
  }
  return sumOfLanes(f32x4.add(even, odd));
}
