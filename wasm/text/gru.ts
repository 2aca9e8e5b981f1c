// The GRU of wasm/kernels/gru.ts in 16-bit integers. Columns lie in blocks of 32: the update gates of 16 units, and then
// their candidates. src/neural/runtime/integer-layers.ts has the same numbers of bits after the point.
import { read } from "../kernels/lanes";
import { addProducts, addToFloats } from "./integers";
import { placeBytes } from "./sequence";

const sumBits = 11;
const stateBits = 13;
const weightBits = 12;
/** With so few bits, a passage's sum of states fits in 16. */
const totalBits = 8;

const sumOne = (<i16>1) << (<i16>sumBits);
const stateOne = (<i16>1) << (<i16>stateBits);

const mostUnits = 1024;
/** A load waits for an earlier store to an address that is a multiple of 4,096 bytes away. */
const stagger = 512;
/** Each unit's state, its next one, its largest state so far, and its total. */
const enum Row {
  state = 0,
  next = 2 * mostUnits,
  largest = 4 * mostUnits + stagger,
  total = 6 * mostUnits + stagger,
}
const marked = memory.data(4 * mostUnits, 64);
const rows = memory.data(8 * mostUnits + stagger, 64);

/** Four rows of weights, each times its pair of states. */
// @inline
function products(weights: usize, first: v128, second: v128, third: v128, fourth: v128): v128 {
  const early = addProducts(i32x4.dot_i16x8_s(v128.load(weights), first), v128.load(weights, 128), second);
  const late = addProducts(i32x4.dot_i16x8_s(v128.load(weights, 256), third), v128.load(weights, 384), fourth);
  return i32x4.add(early, late);
}

/** Eight sums: what the state gives, and a token's projection. */
// @inline
function sumOf(low: v128, high: v128, token: v128): v128 {
  const shift = stateBits + weightBits - sumBits;
  const fed = i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift));
  return i16x8.add_sat_s(fed, token);
}

/** x·(2 - |x|), from `sumBits` to `stateBits`. */
// @inline
function squash(sum: v128): v128 {
  const one = i16x8.splat(sumOne);
  const twice = i16x8.shl(i16x8.max_s(i16x8.min_s(sum, one), i16x8.neg(one)), stateBits + 1 - sumBits);
  return i16x8.sub(twice, i16x8.q15mulr_sat_s(twice, i16x8.abs(twice)));
}

/** Moves eight units towards their candidates, as far as their gates allow, and pools them. */
// @inline
function step(unit: usize, from: usize, to: usize, update: v128, candidate: v128): void {
  const before = v128.load(from + unit, rows);
  const gate = i16x8.add(squash(update), i16x8.splat(stateOne));
  const change = i16x8.sub(squash(candidate), before);
  const state = i16x8.add(before, i16x8.q15mulr_sat_s(gate, i16x8.add_sat_s(change, change)));
  v128.store(to + unit, state, rows);
  v128.store(unit, i16x8.max_s(v128.load(unit, rows + Row.largest), state), rows + Row.largest);
  const coarse = i16x8.shr_s(state, stateBits - totalBits);
  v128.store(unit, i16x8.add(v128.load(unit, rows + Row.total), coarse), rows + Row.total);
}

// @inline
function addRow(pooled: usize, lanes: v128, factor: f32): void {
  addToFloats(pooled, i32x4.extend_low_i16x8_s(lanes), i32x4.extend_high_i16x8_s(lanes), f32x4.splat(factor));
}

/** The byte address of a token's projection plus that of its marks. Each of them holds the bias. */
function withMarks(token: usize, marks: usize, bias: usize, units: usize): usize {
  for (let i: usize = 0; i < units; i += 4) {
    v128.store(i << 2, i16x8.add_sat_s(read(token + i), i16x8.sub_sat_s(read(marks + i), read(bias + i))), marked);
  }
  return marked;
}

/** Adds to `pooled` `share` of each unit's largest, mean and last state. A place holds the addresses of two projections. */
export function recur(
  pooled: usize,
  first: usize,
  count: usize,
  units: usize,
  matrix: usize,
  feedback: usize,
  bias: usize,
  share: f32,
): void {
  for (let unit: usize = 0; unit < units << 1; unit += 16) {
    v128.store(unit, i16x8.splat(0), rows + Row.state);
    v128.store(unit, i16x8.splat(-stateOne), rows + Row.largest);
    // Shifting rounds down, by half a step on average.
    v128.store(unit, i16x8.splat(<i16>(count >> 1)), rows + Row.total);
  }
  let from: usize = Row.state;
  for (let place = first; place < first + count * placeBytes; place += placeBytes) {
    const to = from ^ Row.next;
    const marks = load<usize>(place, 4);
    const token = marks == bias ? load<usize>(place) << 2 : withMarks(load<usize>(place), marks, bias, units);
    // Eight units at a time: with more, the compiler spills a sum to memory, and every product waits for it.
    for (let unit: usize = 0; unit < units << 1; unit += 16) {
      const block = unit >> 5;
      const half = unit & 16;
      let weights = (matrix << 2) + block * (feedback << 6) + (half << 1);
      let gatesLow = i32x4.splat(0);
      let gatesHigh = gatesLow;
      let candidatesLow = gatesLow;
      let candidatesHigh = gatesLow;
      let at = from;
      do {
        const first = v128.load32_splat(at, rows);
        const second = v128.load32_splat(at, rows + 4);
        const third = v128.load32_splat(at, rows + 8);
        const fourth = v128.load32_splat(at, rows + 12);
        gatesLow = i32x4.add(gatesLow, products(weights, first, second, third, fourth));
        gatesHigh = i32x4.add(gatesHigh, products(weights + 16, first, second, third, fourth));
        candidatesLow = i32x4.add(candidatesLow, products(weights + 64, first, second, third, fourth));
        candidatesHigh = i32x4.add(candidatesHigh, products(weights + 80, first, second, third, fourth));
        weights += 512;
        at += 16;
      } while (at != from + (feedback << 1));
      const own = token + (block << 6) + half;
      step(
        unit,
        from,
        to,
        sumOf(gatesLow, gatesHigh, v128.load(own)),
        sumOf(candidatesLow, candidatesHigh, v128.load(own, 32)),
      );
    }
    from = to;
  }
  const ofState = share / <f32>(1 << stateBits);
  const ofTotal = share / <f32>(count << totalBits);
  for (let unit: usize = 0; unit < units; unit += 8) {
    addRow(pooled + unit, v128.load(unit << 1, rows + Row.largest), ofState);
    addRow(pooled + units + unit, v128.load(unit << 1, rows + Row.total), ofTotal);
    addRow(pooled + 2 * units + unit, v128.load(from + (unit << 1), rows), ofState);
  }
}
