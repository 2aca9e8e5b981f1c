// A few of BERT's activations are twenty times the others, which would leave those a handful of levels. So each block
// of 128 is first turned by Hadamard's matrix, which spreads the large ones over all. The weights are turned alike.
import { multiplyAdd, read, write } from "../kernels/lanes";
import { largest, pinned, rounder } from "./lanes";

/** The two butterflies that lie within a vector. */
// @inline
function mixLanes(lanes: v128, bySingles: v128, byPairs: v128): v128 {
  const pairs = multiplyAdd(f32x4.shuffle(lanes, lanes, 1, 0, 3, 2), lanes, bySingles);
  return multiplyAdd(f32x4.shuffle(pairs, pairs, 2, 3, 0, 1), pairs, byPairs);
}

/** Two butterflies among four vectors that are `stride` apart. */
// @inline
function mixVectors(first: usize, stride: usize): void {
  const a = read(first);
  const b = read(first + stride);
  const c = read(first + 2 * stride);
  const d = read(first + 3 * stride);
  write(first, f32x4.add(f32x4.add(a, b), f32x4.add(c, d)));
  write(first + stride, f32x4.add(f32x4.sub(a, b), f32x4.sub(c, d)));
  write(first + 2 * stride, f32x4.sub(f32x4.add(a, b), f32x4.add(c, d)));
  write(first + 3 * stride, f32x4.sub(f32x4.sub(a, b), f32x4.sub(c, d)));
}

function turn(target: usize, source: usize, factors: usize, width: usize): void {
  const bySingles = pinned(f32x4(1, -1, 1, -1));
  const byPairs = pinned(f32x4(1, 1, -1, -1));
  for (let i: usize = 0; i < width; i += 8) {
    const left = mixLanes(f32x4.mul(read(source + i), read(factors + i)), bySingles, byPairs);
    const right = mixLanes(f32x4.mul(read(source + i + 4), read(factors + i + 4)), bySingles, byPairs);
    write(target + i, f32x4.add(left, right));
    write(target + i + 4, f32x4.sub(left, right));
  }
  for (let first = target; first < target + width; first += 32) {
    mixVectors(first, 8);
    mixVectors(first + 4, 8);
  }
  for (let block = target; block < target + width; block += 128) {
    for (let first = block; first < block + 32; first += 4) mixVectors(first, 32);
  }
}

// @inline
function levelsOf(address: usize, least: v128, perStep: v128, shift: v128): v128 {
  return i32x4.sub(multiplyAdd(shift, f32x4.sub(read(address), least), perStep), shift);
}

/** Writes a vector's 32-bit lanes into four steps of a tile. */
// @inline
function scatter(step: usize, levels: v128): void {
  v128.store32_lane(step, levels, 0);
  v128.store32_lane(step, levels, 1, 16);
  v128.store32_lane(step, levels, 2, 32);
  v128.store32_lane(step, levels, 3, 48);
}

function quantiseRow(firstStep: usize, range: usize, row: usize, width: usize): void {
  let low = read(row);
  let high = low;
  for (let i = row; i < row + width; i += 8) {
    low = f32x4.pmin(low, f32x4.pmin(read(i), read(i + 4)));
    high = f32x4.pmax(high, f32x4.pmax(read(i), read(i + 4)));
  }
  const lowest = -largest(f32x4.neg(low));
  const size = max<f32>((largest(high) - lowest) / 127, 1e-20);
  store<f32>(range << 2, lowest);
  store<f32>(range << 2, size, 4);
  const least = pinned(f32x4.splat(lowest));
  const perStep = pinned(f32x4.splat(1 / size));
  const shift = pinned(f32x4.splat(rounder));
  for (let i = row, step = firstStep; i < row + width; i += 16) {
    const left = i16x8.narrow_i32x4_s(levelsOf(i, least, perStep, shift), levelsOf(i + 4, least, perStep, shift));
    const right = i16x8.narrow_i32x4_s(levelsOf(i + 8, least, perStep, shift), levelsOf(i + 12, least, perStep, shift));
    if (ASC_FEATURE_RELAXED_SIMD) {
      scatter(step, i8x16.narrow_i16x8_s(left, right));
      step += 64;
    } else {
      scatter(step, left);
      scatter(step + 64, right);
      step += 128;
    }
  }
}

export function quantise(
  levels: usize,
  ranges: usize,
  source: usize,
  factors: usize,
  rows: usize,
  width: usize,
  scratch: usize,
): void {
  const rowBytes = ASC_FEATURE_RELAXED_SIMD ? width : width * 2;
  for (let row: usize = 0; row < rows; row++) {
    turn(scratch, source + row * width, factors, width);
    quantiseRow((levels << 2) + (row & ~3) * rowBytes + (row & 3) * 4, ranges + 2 * row, scratch, width);
  }
}
