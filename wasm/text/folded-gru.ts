// The GRU of wasm/kernels/gru.ts in 16-bit integers, eight units at a time. Its first layer was folded into its
// embeddings, and eight units feed back. A word's row is then all that it adds to the gates and the candidates, in 8 bits
// each, and is read as the model file has it. src/encoders/recurrent/runtime/folded-weights.ts lays out the rest.
import { multiplyAdd, read, write } from "../kernels/lanes";
import { placeBytes } from "./sequence";

// The bits after the point.
const rowBits = 5;
const sumBits = 11;
const stateBits = 13;
const weightBits = 12;
/** With so few bits, a passage's sum of states fits in 16. */
const totalBits = 8;

// The compiler would make a constant anew at each use, in more steps than a load takes.
const sumOne = memory.data<i16>([2048, 2048, 2048, 2048, 2048, 2048, 2048, 2048], 16);
const sumMinusOne = memory.data<i16>([-2048, -2048, -2048, -2048, -2048, -2048, -2048, -2048], 16);
const stateOne = memory.data<i16>([8192, 8192, 8192, 8192, 8192, 8192, 8192, 8192], 16);

const mostUnits = 256;
/** Each unit's state, its largest state so far, and its total. */
const states = memory.data(2 * mostUnits, 64);
const largest = memory.data(2 * mostUnits, 64);
const totals = memory.data(2 * mostUnits, 64);
/** The sums of each unit's gate and candidate at one place. */
const gates = memory.data(2 * mostUnits, 64);
const candidates = memory.data(2 * mostUnits, 64);

/** Addresses in bytes: of a row for each token id, of a row for each combination of marks, and of the states' weights. */
export let rows: usize = 0;
let markRows: usize = 0;
let matrix: usize = 0;
export let units: usize = 0;

export function useWeights(rowsAt: usize, marksAt: usize, matrixAt: usize, unitCount: usize): void {
  rows = rowsAt;
  markRows = marksAt;
  matrix = matrixAt;
  units = unitCount;
}

/** Four columns' sums over four pairs of states. The weights of a pair are interleaved. */
// @inline
function products(weights: usize, a: v128, b: v128, c: v128, d: v128): v128 {
  const early = i32x4.add(i32x4.dot_i16x8_s(v128.load(weights), a), i32x4.dot_i16x8_s(v128.load(weights, 16), b));
  const late = i32x4.add(i32x4.dot_i16x8_s(v128.load(weights, 32), c), i32x4.dot_i16x8_s(v128.load(weights, 48), d));
  return i32x4.shr_s(i32x4.add(early, late), stateBits + weightBits - sumBits);
}

/** Eight sums of what the state, the word and its marks give. */
// @inline
function sumsAt(weights: usize, row: usize, marks: usize, a: v128, b: v128, c: v128, d: v128): v128 {
  const ofToken = i16x8.add_sat_s(i16x8.shl(v128.load8x8_s(row), sumBits - rowBits), v128.load(marks));
  const ofState = i16x8.narrow_i32x4_s(products(weights, a, b, c, d), products(weights + 64, a, b, c, d));
  return i16x8.add_sat_s(ofState, ofToken);
}

/** x·(2 - |x|), in `stateBits`. */
// @inline
function squashed(sum: v128): v128 {
  const clamped = i16x8.max_s(i16x8.min_s(sum, v128.load(sumOne)), v128.load(sumMinusOne));
  const twice = i16x8.shl(clamped, stateBits + 1 - sumBits);
  return i16x8.sub(twice, i16x8.q15mulr_sat_s(twice, i16x8.abs(twice)));
}

/** Moves the eight units at the byte `unit` towards their candidates, as far as their gates allow, and pools them. */
// @inline
function step(unit: usize): void {
  const gate = i16x8.add(squashed(v128.load(unit, gates)), v128.load(stateOne)),
    candidate = squashed(v128.load(unit, candidates));
  const before = v128.load(unit, states);
  const change = i16x8.sub(candidate, before);
  const state = i16x8.add(before, i16x8.q15mulr_sat_s(gate, i16x8.add_sat_s(change, change)));
  v128.store(unit, state, states);
  v128.store(unit, i16x8.max_s(v128.load(unit, largest), state), largest);
  v128.store(unit, i16x8.add(v128.load(unit, totals), i16x8.shr_s(state, stateBits - totalBits)), totals);
}

/** Adds `factor` times eight integers to eight floats. */
// @inline
function addToFloats(floats: usize, lanes: v128, factor: f32): void {
  const factors = f32x4.splat(factor);
  write(floats, multiplyAdd(read(floats), f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(lanes)), factors));
  write(floats + 4, multiplyAdd(read(floats + 4), f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(lanes)), factors));
}

/** Adds to `pooled` `share` of each unit's largest, mean and last state in a passage. */
export function recur(pooled: usize, first: usize, count: usize, share: f32): void {
  const size = units;
  for (let unit: usize = 0; unit < size << 1; unit += 16) {
    v128.store(unit, i16x8.splat(0), states);
    v128.store(unit, i16x8.neg(v128.load(stateOne)), largest);
    // Shifting rounds down, by half a step on average.
    v128.store(unit, i16x8.splat(<i16>(count >> 1)), totals);
  }
  for (let place = first; place < first + count * placeBytes; place += placeBytes) {
    let row = rows + load<usize>(place) * (size << 1),
      marks = markRows + load<usize>(place, 4) * (size << 2),
      weights = matrix;
    const a = v128.load32_splat(states),
      b = v128.load32_splat(states + 4),
      c = v128.load32_splat(states + 8),
      d = v128.load32_splat(states + 12);
    // In two loops, fewer instructions wait for one another than in one.
    let unit: usize = 0;
    do {
      v128.store(unit, sumsAt(weights, row, marks, a, b, c, d), gates);
      v128.store(unit, sumsAt(weights + 128, row + size, marks + 16, a, b, c, d), candidates);
      row += 8;
      marks += 32;
      weights += 256;
      unit += 16;
    } while (unit != size << 1);
    unit = 0;
    do {
      step(unit);
      unit += 16;
    } while (unit != size << 1);
  }
  const ofState = share / <f32>(1 << stateBits);
  const ofTotal = share / <f32>(count << totalBits);
  for (let unit: usize = 0; unit < size; unit += 8) {
    addToFloats(pooled + unit, v128.load(unit << 1, largest), ofState);
    addToFloats(pooled + size + unit, v128.load(unit << 1, totals), ofTotal);
    addToFloats(pooled + 2 * size + unit, v128.load(unit << 1, states), ofState);
  }
}
