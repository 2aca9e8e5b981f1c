// The GRU of wasm/kernels/gru.ts in 16-bit integers, eight units at a time: what gru.ts and folded-gru.ts share.
// src/neural/runtime/integer-layers.ts has the same numbers of bits after the point.
import { addProducts, addToFloats } from "./integers";

export const sumBits = 11;
const stateBits = 13;
const weightBits = 12;
/** With so few bits, a passage's sum of states fits in 16. */
const totalBits = 8;

// The compiler would make a constant anew at each use, in more steps than a load takes.
const sumOne = memory.data<i16>([2048, 2048, 2048, 2048, 2048, 2048, 2048, 2048], 16);
const sumMinusOne = memory.data<i16>([-2048, -2048, -2048, -2048, -2048, -2048, -2048, -2048], 16);
const stateOne = memory.data<i16>([8192, 8192, 8192, 8192, 8192, 8192, 8192, 8192], 16);

export const mostUnits = 1024;
/** A load waits for an earlier store to an address that is a multiple of 4,096 bytes away. */
const stagger = 512;
/** Each unit's state, its next one, its largest state so far, and its total. */
export const enum Row {
  state = 0,
  next = 2 * mostUnits,
  largest = 4 * mostUnits + stagger,
  total = 6 * mostUnits + stagger,
}
export const rows = memory.data(8 * mostUnits + stagger, 64);

/** Four columns' sums over four pairs of states. The weights of a pair are interleaved. */
// @inline
export function products(weights: usize, first: v128, second: v128, third: v128, fourth: v128): v128 {
  const early = addProducts(i32x4.dot_i16x8_s(v128.load(weights), first), v128.load(weights, 16), second);
  const late = addProducts(i32x4.dot_i16x8_s(v128.load(weights, 32), third), v128.load(weights, 48), fourth);
  return i32x4.add(early, late);
}

/** Eight sums: what the state gives, and what the token does. */
// @inline
export function sumOf(low: v128, high: v128, token: v128): v128 {
  const shift = stateBits + weightBits - sumBits;
  return i16x8.add_sat_s(i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift)), token);
}

/** x·(2 - |x|), from `sumBits` to `stateBits`. */
// @inline
function squash(sum: v128): v128 {
  const clamped = i16x8.max_s(i16x8.min_s(sum, v128.load(sumOne)), v128.load(sumMinusOne));
  const twice = i16x8.shl(clamped, stateBits + 1 - sumBits);
  return i16x8.sub(twice, i16x8.q15mulr_sat_s(twice, i16x8.abs(twice)));
}

// @inline
export function gateOf(sum: v128): v128 {
  return i16x8.add(squash(sum), v128.load(stateOne));
}

/** Moves the eight units at the byte `unit` towards their candidates, as far as their gates allow, and pools them. */
// @inline
export function step(unit: usize, from: usize, to: usize, gate: v128, candidate: v128): void {
  const before = v128.load(from + unit, rows);
  const change = i16x8.sub(squash(candidate), before);
  const state = i16x8.add(before, i16x8.q15mulr_sat_s(gate, i16x8.add_sat_s(change, change)));
  v128.store(to + unit, state, rows);
  v128.store(unit, i16x8.max_s(v128.load(unit, rows + Row.largest), state), rows + Row.largest);
  const coarse = i16x8.shr_s(state, stateBits - totalBits);
  v128.store(unit, i16x8.add(v128.load(unit, rows + Row.total), coarse), rows + Row.total);
}

// @inline
export function startPassage(units: usize, count: usize): void {
  for (let unit: usize = 0; unit < units << 1; unit += 16) {
    v128.store(unit, i16x8.splat(0), rows + Row.state);
    v128.store(unit, i16x8.neg(v128.load(stateOne)), rows + Row.largest);
    // Shifting rounds down, by half a step on average.
    v128.store(unit, i16x8.splat(<i16>(count >> 1)), rows + Row.total);
  }
}

// @inline
function addRow(pooled: usize, lanes: v128, factor: f32): void {
  addToFloats(pooled, i32x4.extend_low_i16x8_s(lanes), i32x4.extend_high_i16x8_s(lanes), f32x4.splat(factor));
}

/** Adds to `pooled` `share` of each unit's largest, mean and `last` state. */
// @inline
export function endPassage(pooled: usize, units: usize, count: usize, last: usize, share: f32): void {
  const ofState = share / <f32>(1 << stateBits);
  const ofTotal = share / <f32>(count << totalBits);
  for (let unit: usize = 0; unit < units; unit += 8) {
    addRow(pooled + unit, v128.load(unit << 1, rows + Row.largest), ofState);
    addRow(pooled + units + unit, v128.load(unit << 1, rows + Row.total), ofTotal);
    addRow(pooled + 2 * units + unit, v128.load(last + (unit << 1), rows), ofState);
  }
}
