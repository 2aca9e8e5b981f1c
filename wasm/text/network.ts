// From some texts' tokens to their vectors, by a folded GRU. src/encoders/recurrent/runtime/folded-gru.ts lays out the
// tensors, whose addresses count 32-bit numbers.
import { write } from "../kernels/lanes";
import { recur, rows, units, useWeights } from "./folded-gru";
import { Post, postBytes, posts } from "./posts";
import { encode, placeBytes } from "./sequence";
import { embed, touchTopics } from "./topics";
import { touchRows } from "./touch";

let passageLength: usize = 0;

export function useNetwork(rowsAt: usize, marksAt: usize, weights: usize, unitCount: usize, passage: usize): void {
  useWeights(rowsAt << 2, marksAt << 2, weights << 2, unitCount);
  passageLength = passage;
}

export function runNetwork(count: usize, sequence: usize, vectors: usize, stride: usize): void {
  const end = encode(count, sequence);
  const embeds = stride > 3 * units;
  touchRows(sequence, end, placeBytes, rows, units << 1, usize.MAX_VALUE);
  if (embeds) touchTopics(sequence, end);
  for (let post: usize = 0, first = sequence; post < count; post++) {
    const length = load<usize>(post * postBytes, posts + Post.places);
    if (embeds) embed(vectors + post * stride + 3 * units, first, length);
    pool(vectors + post * stride, first, length);
    first += length * placeBytes;
  }
}

function pool(pooled: usize, sequence: usize, length: usize): void {
  for (let i: usize = 0; i < 3 * units; i += 4) write(pooled + i, f32x4.splat(0));
  // A long sequence is read in equal passages, as src/encoders/recurrent/layers/shape.ts divides it.
  const passages = length <= passageLength ? usize(length > 0) : (length + passageLength - 1) / passageLength;
  for (let passage: usize = 1, from: usize = 0; passage <= passages; passage++) {
    const to = passage == passages ? length : <usize>((<u64>passage * length) / passages);
    recur(pooled, sequence + from * placeBytes, to - from, 1 / <f32>passages);
    from = to;
  }
}
