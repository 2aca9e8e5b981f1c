// The loss of a logistic regression on sparse rows, four classes at a time, and the vector steps of L-BFGS.
import { multiplyAdd, read, write } from "./lanes";

// @inline
function total(lanes: v128): f32 {
  return (
    f32x4.extract_lane(lanes, 0) +
    f32x4.extract_lane(lanes, 1) +
    (f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3))
  );
}

// @inline
function largestLane(lanes: v128): f32 {
  const halves = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(halves, v128.shuffle<f32>(halves, halves, 1, 0, 3, 2)), 0);
}

/** Below this a power counts as that of this, so that no product with it is subnormal, which is very slow. */
const leastExponent: f32 = -40;
const mantissaBits = 23;
const exponentBias = 127;

/** e to the power of numbers up to 0: a whole power of 2, times Taylor's series for what is left. */
// @inline
function exp(lanes: v128): v128 {
  const x = f32x4.pmax(lanes, f32x4.splat(leastExponent));
  const twos = f32x4.nearest(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)));
  const rest = multiplyAdd(x, twos, f32x4.splat(-Mathf.LN2));
  let series = multiplyAdd(f32x4.splat(1.0 / 120), rest, f32x4.splat(1.0 / 720));
  series = multiplyAdd(f32x4.splat(1.0 / 24), rest, series);
  series = multiplyAdd(f32x4.splat(1.0 / 6), rest, series);
  series = multiplyAdd(f32x4.splat(0.5), rest, series);
  series = multiplyAdd(f32x4.splat(1), rest, series);
  series = multiplyAdd(f32x4.splat(1), rest, series);
  return i32x4.add(series, i32x4.shl(i32x4.trunc_sat_f32x4_s(twos), mantissaBits));
}

/** The logarithm of a number from 1 up, by the series of artanh. `Mathf.log` would put a table in the workspace. */
// @inline
function log(value: f32): f64 {
  const twos = (reinterpret<i32>(value * Mathf.SQRT2) >> mantissaBits) - exponentBias;
  const rest = <f64>reinterpret<f32>(reinterpret<i32>(value) - (twos << mantissaBits));
  const ratio = (rest - 1) / (rest + 1),
    square = ratio * ratio;
  return (
    twos * Math.LN2 +
    2 * ratio * (1 + square * (1.0 / 3 + square * (1.0 / 5 + square * (1.0 / 7 + square * (1.0 / 9)))))
  );
}

/** An entry is two numbers: where its column's weights lie in a table, in bytes, and its value. */
const entryBytes: usize = 8;

// @inline
function weighted(entry: usize, table: usize): v128 {
  return f32x4.mul(v128.load32_splat(entry, 4), v128.load(table + load<u32>(entry)));
}

export function sparseLogits(
  logits: usize,
  margins: usize,
  offsets: usize,
  entries: usize,
  rows: usize,
  width: usize,
  point: usize,
): void {
  for (let row: usize = 0; row < rows; row++) {
    const start = (entries << 2) + <usize>load<u32>((offsets + row) << 2) * entryBytes;
    const end = (entries << 2) + <usize>load<u32>((offsets + row) << 2, 4) * entryBytes;
    for (let lane: usize = 0; lane < width; lane += 4) {
      const table = (point + lane) << 2;
      let even = read(margins + row * width + lane),
        odd = f32x4.splat(0),
        entry = start;
      for (; entry + entryBytes < end; entry += 2 * entryBytes) {
        even = f32x4.add(even, weighted(entry, table));
        odd = f32x4.add(odd, weighted(entry + entryBytes, table));
      }
      if (entry < end) even = f32x4.add(even, weighted(entry, table));
      write(logits + row * width + lane, f32x4.add(even, odd));
    }
  }
}

export function crossEntropy(logits: usize, targets: usize, rows: usize, width: usize): f64 {
  let loss: f64 = 0;
  for (let row: usize = 0; row < rows; row++, logits += width, targets += width) {
    let largest = read(logits);
    for (let lane: usize = 4; lane < width; lane += 4) largest = f32x4.pmax(largest, read(logits + lane));
    largest = f32x4.splat(largestLane(largest));
    let powers = f32x4.splat(0),
      weights = powers,
      matched = powers;
    for (let lane: usize = 0; lane < width; lane += 4) {
      const logit = f32x4.sub(read(logits + lane), largest),
        power = exp(logit);
      write(logits + lane, power);
      powers = f32x4.add(powers, power);
      weights = f32x4.add(weights, read(targets + lane));
      matched = multiplyAdd(matched, logit, read(targets + lane));
    }
    const sum = total(powers),
      weight = total(weights);
    loss += weight * log(sum) - total(matched);
    for (let lane: usize = 0; lane < width; lane += 4) {
      write(logits + lane, f32x4.sub(f32x4.mul(read(logits + lane), f32x4.splat(weight / sum)), read(targets + lane)));
    }
  }
  return loss;
}

export function sparseGradient(
  gradient: usize,
  errors: usize,
  offsets: usize,
  entries: usize,
  rows: usize,
  width: usize,
): void {
  for (let row: usize = 0; row < rows; row++) {
    const start = (entries << 2) + <usize>load<u32>((offsets + row) << 2) * entryBytes;
    const end = (entries << 2) + <usize>load<u32>((offsets + row) << 2, 4) * entryBytes;
    for (let lane: usize = 0; lane < width; lane += 4) {
      const table = (gradient + lane) << 2,
        error = read(errors + row * width + lane);
      for (let entry = start; entry < end; entry += entryBytes) {
        const at = table + load<u32>(entry);
        v128.store(at, multiplyAdd(v128.load(at), error, v128.load32_splat(entry, 4)));
      }
    }
  }
}

export function penalise(gradient: usize, point: usize, penalties: usize, columns: usize, width: usize): f64 {
  let twice: f64 = 0;
  for (let column: usize = 0, at: usize = 0; column < columns; column++) {
    const penalty = v128.load32_splat((penalties + column) << 2);
    let squares = f32x4.splat(0);
    for (const end = at + width; at < end; at += 4) {
      const slope = f32x4.mul(penalty, read(point + at));
      write(gradient + at, slope);
      squares = multiplyAdd(squares, slope, read(point + at));
    }
    twice += total(squares);
  }
  return twice / 2;
}

export function combine(
  target: usize,
  left: usize,
  leftFactor: f32,
  right: usize,
  rightFactor: f32,
  other: usize,
  count: usize,
): f32 {
  const a = f32x4.splat(leftFactor),
    b = f32x4.splat(rightFactor);
  let even = f32x4.splat(0),
    odd = even;
  for (let i: usize = 0; i < count; i += 8) {
    const first = multiplyAdd(f32x4.mul(a, read(left + i)), b, read(right + i));
    const second = multiplyAdd(f32x4.mul(a, read(left + i + 4)), b, read(right + i + 4));
    write(target + i, first);
    write(target + i + 4, second);
    even = multiplyAdd(even, first, read(other + i));
    odd = multiplyAdd(odd, second, read(other + i + 4));
  }
  return total(f32x4.add(even, odd));
}

export function exceeds(values: usize, count: usize, bound: f32): bool {
  for (let i: usize = 0; i < count; i += 4) {
    if (v128.any_true(f32x4.gt(f32x4.abs(read(values + i)), f32x4.splat(bound)))) return true;
  }
  return false;
}
