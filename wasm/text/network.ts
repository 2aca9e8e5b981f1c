// From some texts' tokens to their vectors, by a folded GRU. src/encoders/recurrent/runtime/folded-gru.ts lays out the
// tensors, whose addresses count 32-bit numbers.
import { multiplyAdd, sumOfLanes, write } from "../kernels/lanes";
import { idOf } from "./aliases";
import { recur } from "./folded-gru";
import { Post, postBytes, posts } from "./posts";
import { encode, placeBytes } from "./sequence";
import { embed } from "./topics";

const sink = memory.data(4, 4);

let rows: usize = 0;
let marks: usize = 0;
let recurrentWeights: usize = 0;
let units: usize = 0;
let passageLength: usize = 0;

export function useNetwork(rowsAt: usize, marksAt: usize, weights: usize, unitCount: usize, passage: usize): void {
  rows = rowsAt << 2;
  marks = marksAt << 2;
  recurrentWeights = weights;
  units = unitCount;
  passageLength = passage;
}

export function runNetwork(count: usize, sequence: usize, vectors: usize, stride: usize): void {
  const end = encode(count, sequence);
  for (let post: usize = 0, first = sequence; stride > 3 * units && post < count; post++) {
    embed(vectors + post * stride + 3 * units, first, lengthOf(post));
    first += lengthOf(post) * placeBytes;
  }
  findRows(sequence, end);
  for (let post: usize = 0, first = sequence; post < count; post++) {
    pool(vectors + post * stride, first, lengthOf(post));
    first += lengthOf(post) * placeBytes;
  }
}

// @inline
function lengthOf(post: usize): usize {
  return load<usize>(post * postBytes, posts + Post.places);
}

/**
 * Gives each place the addresses of its row and its marks, in bytes. It also loads each row, since WebAssembly cannot
 * prefetch: here the misses of the cache overlap, and in the GRU each would take as long as four words.
 */
function findRows(sequence: usize, end: usize): void {
  const size = units << 1;
  let touched: u32 = 0;
  for (let place = sequence; place < end; place += placeBytes) {
    const row = rows + idOf(load<usize>(place)) * size;
    store<usize>(place, row);
    store<usize>(place, marks + (size << 1) * load<usize>(place, 4), 4);
    touched += load<u32>(row) + load<u32>(row + size - 4);
  }
  store<u32>(sink, touched);
}

function pool(pooled: usize, sequence: usize, length: usize): void {
  for (let i: usize = 0; i < 3 * units; i += 4) write(pooled + i, f32x4.splat(0));
  // A long sequence is read in equal passages, as src/encoders/recurrent/layers/shape.ts divides it.
  const passages = length <= passageLength ? usize(length > 0) : (length + passageLength - 1) / passageLength;
  for (let passage: usize = 1, from: usize = 0; passage <= passages; passage++) {
    const to = passage == passages ? length : <usize>((<u64>passage * length) / passages);
    recur(pooled, sequence + from * placeBytes, to - from, units, recurrentWeights, 1 / <f32>passages);
    from = to;
  }
}

export function project(
  target: usize,
  vectors: usize,
  count: usize,
  stride: usize,
  weights: usize,
  outputs: usize,
  width: usize,
): void {
  const rowBytes = width << 2;
  for (let post: usize = 0, at = target << 2; post < count; post++) {
    const first = (vectors + post * stride) << 2;
    for (let output: usize = 0, row = weights << 2; output < outputs; output++, at += 4) {
      let even = f32x4.splat(0),
        odd = even;
      for (let vector = first; vector < first + rowBytes; vector += 32, row += 32) {
        even = multiplyAdd(even, v128.load(row), v128.load(vector));
        odd = multiplyAdd(odd, v128.load(row, 16), v128.load(vector, 16));
      }
      store<f32>(at, sumOfLanes(f32x4.add(even, odd)));
    }
  }
}
