// Up to format version 2, some convolutions and unfolded GRUs ran in 16-bit integers. Their files keep their scores, so
// this rounds wherever those kernels did.
import { firstLayerSize, type Network } from "../layers/shape.js";
import type { TokenSequence } from "../token-sequence.js";
import { markSums, rounded, sumBits, weightBits } from "./folded-weights.js";

const clamp = (value: number, most = 0x7fff): number => Math.max(-most, Math.min(value, most));
const multiply = (left: number, right: number): number => (left * right + 0x4000) >> 15;
/** Adding this to a 32-bit float rounds it to a whole number, and a half to the even one. */
const roundingShift = 1.5 * 2 ** 23;

/** Gives the first layer's sums at each place of a passage, with `bits` after the point. */
function firstLayer({ shape, embeddings, layers }: Network, bits: number): (passage: TokenSequence) => Int32Array[] {
  const { dimensions, width } = shape;
  const size = firstLayerSize(shape);
  const exact = layers.input.map((weight, at) => weight * embeddings.scales[Math.floor(at / size) % dimensions]);
  const step = exact.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-12) / 30_000;
  const [weights, factor] = [rounded(exact, step), Math.fround(step * 2 ** bits)];
  const marked = rounded(markSums(layers.marks, size), 2 ** -bits);
  const known: Int16Array[] = [];
  const project = (id: number): Int16Array =>
    new Int16Array(width * size).map((_, at) => {
      const first = Math.floor(at / size) * dimensions * size + (at % size);
      let sum = 0;
      for (let i = 0; i < dimensions; i++) sum += embeddings.values[id * dimensions + i] * weights[first + i * size];
      return clamp(Math.fround(Math.fround(Math.fround(sum) * factor) + roundingShift) - roundingShift);
    });
  return ({ ids, marks }) =>
    Array.from(marks, (mark, place) => {
      const sums = new Int32Array(marked.subarray(mark * size, (mark + 1) * size));
      for (let tap = 0; tap < width; tap++) {
        const id = ids[place + tap - (width >> 1)];
        if (id === undefined) continue;
        const projection = (known[id] ??= project(id));
        for (let i = 0; i < size; i++) sums[i] += projection[tap * size + i];
      }
      return sums;
    });
}

/** Each unit's largest and mean value, and a GRU's last state, for a passage. */
export function roundedPooling(network: Network): (passage: TokenSequence) => Float64Array {
  const { encoder, units, feedback = units } = network.shape;
  if (encoder !== "gru") {
    const sumsOf = firstLayer(network, 7);
    return (passage) => {
      const pooled = new Float64Array(2 * units);
      for (const sums of sumsOf(passage)) {
        for (let unit = 0; unit < units; unit++) {
          pooled[unit] = Math.max(pooled[unit], sums[unit] / 2 ** 7);
          pooled[units + unit] += Math.max(sums[unit], 0) / 2 ** 7 / passage.ids.length;
        }
      }
      return pooled;
    };
  }
  const [sumsOf, weights] = [firstLayer(network, sumBits), rounded(network.layers.recurrent, 2 ** -weightBits)];
  const one = 2 ** 13;
  function squashed(sums: Int32Array, state: Int32Array, column: number): number {
    let sum = 0;
    for (let unit = 0; unit < feedback; unit++) sum += state[unit] * weights[unit * 2 * units + column];
    const twice = 8 * clamp(clamp(sum >> 14) + clamp(sums[column]), 2 ** sumBits);
    return twice - multiply(twice, Math.abs(twice));
  }
  return (passage) => {
    const { length } = passage.ids;
    const pooled = new Float64Array(3 * units).fill(-1, 0, units).fill((length >> 1) / 256 / length, units);
    let state = new Int32Array(units);
    for (const sums of sumsOf(passage)) {
      state = state.map((before, unit, all) => {
        const gate = squashed(sums, all, unit) + one;
        const next = before + multiply(gate, clamp(2 * (squashed(sums, all, units + unit) - before)));
        pooled[unit] = Math.max(pooled[unit], next / one);
        pooled[units + unit] += (next >> 5) / 256 / length;
        pooled[2 * units + unit] = next / one;
        return next;
      });
    }
    return pooled;
  };
}
