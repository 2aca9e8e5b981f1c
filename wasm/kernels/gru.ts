// One step of a GRU without a reset gate (Ravanelli and others 2018), for one post. A row of sums holds the update
// gates, and then the candidates.
import { addTo, multiplyAdd, read, write } from "./lanes";

// @inline
function clamp(lanes: v128): v128 {
  return f32x4.pmin(f32x4.pmax(lanes, f32x4.splat(-1)), f32x4.splat(1));
}

/** x·(2 - |x|) for x from -1 to 1: shaped like tanh, and as cheap and exact in integers as in floats. */
// @inline
function squash(x: v128): v128 {
  return f32x4.mul(x, f32x4.sub(f32x4.splat(2), f32x4.abs(x)));
}

// @inline
function halfSlope(x: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.abs(x));
}

// @inline
function gateOf(x: v128): v128 {
  return multiplyAdd(f32x4.splat(0.5), f32x4.splat(0.5), squash(x));
}

export function gruForward(sums: usize, before: usize, state: usize, units: usize): void {
  for (let i: usize = 0; i < units; i += 4) {
    const change = f32x4.sub(squash(clamp(read(sums + units + i))), read(before + i));
    write(state + i, multiplyAdd(read(before + i), gateOf(clamp(read(sums + i))), change));
  }
}

export function gruBackward(
  ofSums: usize,
  sums: usize,
  before: usize,
  ofState: usize,
  ofBefore: usize,
  units: usize,
): void {
  for (let i: usize = 0; i < units; i += 4) {
    const update = clamp(read(sums + i));
    const candidate = clamp(read(sums + units + i));
    const fromAbove = read(ofState + i);
    const taken = f32x4.mul(fromAbove, gateOf(update));
    const change = f32x4.sub(squash(candidate), read(before + i));
    write(ofSums + i, f32x4.mul(f32x4.mul(fromAbove, change), halfSlope(update)));
    write(ofSums + units + i, f32x4.mul(f32x4.add(taken, taken), halfSlope(candidate)));
    addTo(ofBefore + i, f32x4.sub(fromAbove, taken));
  }
}
