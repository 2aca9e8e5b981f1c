// The fast path: from a text's tokens to a network's scores, in 16-bit integers. src/neural/runtime/integer-reader.ts
// lays out the tensors, whose addresses count 32-bit numbers.
import { dot } from "../kernels/dense";
import { aliasSteps } from "./aliases";
import { convolve } from "./convolution";
import { recurFolded } from "./folded-gru";
import { recur } from "./gru";
import { Post, postBytes, posts } from "./posts";
import { padding, projectionOf } from "./projections";
import { encode, placeBytes } from "./sequence";
import { touch } from "./touch";

let embeddings: usize = 0;
let dimensions: usize = 0;
let markProjections: usize = 0;
let units: usize = 0;
let passageLength: usize = 0;
let recurrentWeights: usize = 0;
/** 0 for a convolution. */
let feedback: usize = 0;
let pooled: usize = 0;
let pooledSize: usize = 0;
let outputWeights: usize = 0;
let outputBias: usize = 0;
let classCount: usize = 0;
let scores: usize = 0;

export function useRows(embeddingsAt: usize, dimensionCount: usize, marks: usize): void {
  embeddings = embeddingsAt;
  dimensions = dimensionCount;
  markProjections = marks;
}

export function useEncoder(unitCount: usize, passage: usize, weights: usize, feedbackCount: usize): void {
  units = unitCount;
  passageLength = passage;
  recurrentWeights = weights;
  feedback = feedbackCount;
}

export function useOutput(
  pooledAt: usize,
  size: usize,
  weights: usize,
  bias: usize,
  classes: usize,
  scoresAt: usize,
): void {
  pooled = pooledAt;
  pooledSize = size;
  outputWeights = weights;
  outputBias = bias;
  classCount = classes;
  scores = scoresAt << 2;
}

/** Gives each place the addresses of its row and its marks, in bytes. */
function findRows(sequence: usize, end: usize): void {
  const steps = aliasSteps,
    rows = embeddings << 2,
    size = dimensions,
    marks = markProjections << 2;
  for (let place = sequence; place < end; place += placeBytes) {
    const word = load<usize>(place);
    store<usize>(place, rows + (word + load<usize>(steps + (word << 2))) * size);
    store<usize>(place, marks + 2 * size * load<usize>(place, 4), 4);
  }
  touch(sequence, end, 0);
  touch(sequence, end, size - 4);
}

/** Gives each place the addresses of its token's projection and its marks'. */
function findProjections(sequence: usize, end: usize): void {
  const markSize = feedback != 0 ? units : units >> 1;
  let touched: u32 = 0;
  for (let place = sequence; place < end; place += placeBytes) {
    const id = load<usize>(place) + load<usize>(aliasSteps + (load<usize>(place) << 2));
    const projection = projectionOf(id, (embeddings << 2) + id * dimensions, dimensions);
    store<usize>(place, projection);
    store<usize>(place, markProjections + load<usize>(place, 4) * markSize, 4);
    touched |= load<u32>(projection << 2) | load<u32>(projection << 2, 64);
  }
  store<u32>(scores, touched);
}

/**
 * Writes the scores of `count` posts, and leaves the last one's pooled values. It overwrites a place before their
 * sequences, and four after them.
 */
export function runNetwork(count: usize, sequence: usize): void {
  const end = encode(count, sequence);
  if (padding == 0) findRows(sequence, end);
  else findProjections(sequence, end);
  for (let post: usize = 0, first = sequence; post < count; post++) {
    const length = load<usize>(post * postBytes, posts + Post.places);
    pool(first, length);
    for (let c: usize = 0; c < classCount; c++) {
      const logit = load<f32>((outputBias + c) << 2) + dot(outputWeights + c * pooledSize, pooled, pooledSize);
      store<f64>(scores + ((post * classCount + c) << 3), logit);
    }
    first += length * placeBytes;
  }
  for (let post: usize = 0; post < count; post++) softmax(scores + ((post * classCount) << 3));
}

function pool(sequence: usize, length: usize): void {
  for (let i: usize = 0; i < pooledSize; i += 4) v128.store((pooled + i) << 2, f32x4.splat(0));
  // A long sequence is read in equal passages, as src/neural/layers/shape.ts divides it.
  const passages = length <= passageLength ? usize(length > 0) : (length + passageLength - 1) / passageLength;
  const share: f32 = 1 / <f32>passages;
  for (let passage: usize = 1, from: usize = 0; passage <= passages; passage++) {
    const to = passage == passages ? length : <usize>((<u64>passage * length) / passages);
    const first = sequence + from * placeBytes;
    if (padding == 0) recurFolded(pooled, first, to - from, units, recurrentWeights, share);
    else if (feedback != 0) recur(pooled, first, to - from, units, recurrentWeights, feedback, markProjections, share);
    else convolve(pooled, first, to - from, units, padding, share);
    from = to;
  }
}

function softmax(logits: usize): void {
  const end = logits + (classCount << 3);
  let largest = v128.load64_splat(logits);
  for (let at = logits + 8; at < end; at += 8) largest = f64x2.pmax(largest, v128.load64_splat(at));
  let total: f64 = 0;
  for (let at = logits; at < end; at += 8) {
    const power = <f64>Mathf.exp(<f32>(load<f64>(at) - f64x2.extract_lane(largest, 0)));
    store<f64>(at, power);
    total += power;
  }
  for (let at = logits; at < end; at += 8) store<f64>(at, load<f64>(at) / total);
}
