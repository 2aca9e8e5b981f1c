// The fast path: from a token sequence to a network's logits, in 16-bit integers. src/neural/runtime/integer-reader.ts
// lays out the tensors, whose addresses count 32-bit numbers. A token's projection by the first layer depends on its id
// alone, so it is worked out when that is first met, and kept.
import { dot } from "../kernels/dense";
import { read, write } from "../kernels/lanes";
import { convolve } from "./convolution";
import { recur } from "./gru";
import { multiplyIntegers } from "./integers";
import { placeBytes } from "./sequence";

let dimensions: usize = 0;
let units: usize = 0;
let projectionSize: usize = 0;
let passageLength: usize = 0;
let embeddings: usize = 0;
let inputWeights: usize = 0;
let inputFactor: f32 = 0;
let markProjections: usize = 0;
/** For each word: what to add to its index for its token id, and the address of its projection or 0. */
let aliasSteps: usize = 0;
let wordProjections: usize = 0;
/** The same for each token id. */
let projections: usize = 0;
let nextProjection: usize = 0;
let padding: usize = 0;
/** 0 for a convolution. */
let recurrentWeights: usize = 0;
let feedback: usize = 0;
let pooled: usize = 0;
let pooledSize: usize = 0;
let outputWeights: usize = 0;
let classCount: usize = 0;

const embedding = memory.data(1024, 16);

export function useInput(
  steps: usize,
  embeddingsAt: usize,
  dimensionCount: usize,
  weights: usize,
  factor: f32,
  size: usize,
  marks: usize,
  wordAddresses: usize,
  addresses: usize,
  room: usize,
): void {
  aliasSteps = steps;
  embeddings = embeddingsAt;
  dimensions = dimensionCount;
  inputWeights = weights;
  inputFactor = factor;
  projectionSize = size;
  markProjections = marks;
  wordProjections = wordAddresses;
  projections = addresses;
  padding = room;
  nextProjection = room + (size >> 1);
}

export function useEncoder(unitCount: usize, passage: usize, weights: usize, feedbackCount: usize): void {
  units = unitCount;
  passageLength = passage;
  recurrentWeights = weights;
  feedback = feedbackCount;
}

export function useOutput(pooledAt: usize, size: usize, weights: usize, classes: usize): void {
  pooled = pooledAt;
  pooledSize = size;
  outputWeights = weights;
  classCount = classes;
}

function firstMeeting(word: usize): usize {
  const id = word + load<usize>((aliasSteps + word) << 2);
  const projection = load<usize>((projections + id) << 2) || project(id);
  // A word that is read as another may itself be what a third is read as, so ids have addresses of their own.
  store<usize>((projections + id) << 2, projection);
  store<usize>((wordProjections + word) << 2, projection);
  return projection;
}

function project(id: usize): usize {
  const row = (embeddings << 2) + id * dimensions;
  for (let i: usize = 0; i < dimensions; i += 8) v128.store(i << 1, v128.load8x8_s(row + i), embedding);
  const projection = nextProjection;
  multiplyIntegers(projection, embedding, inputWeights, dimensions, projectionSize, inputFactor);
  // A GRU's bias is added once and for all.
  for (let i: usize = 0; recurrentWeights != 0 && i < projectionSize >> 1; i += 4) {
    write(projection + i, i16x8.add_sat_s(read(projection + i), read(markProjections + i)));
  }
  nextProjection += projectionSize >> 1;
  return projection;
}

/** Writes the pooled values, and the logits without their bias. It overwrites the sequence and a place on each side. */
export function runNetwork(sequence: usize, length: usize, logits: usize): void {
  const markSize = recurrentWeights != 0 ? units : units >> 1;
  let touched: u32 = 0;
  for (let place = sequence; place < sequence + length * placeBytes; place += placeBytes) {
    const word = load<usize>(place);
    const projection = load<usize>((wordProjections + word) << 2) || firstMeeting(word);
    store<usize>(place, projection);
    store<usize>(place, markProjections + load<usize>(place, 4) * markSize, 4);
    // Asking for each projection's cache lines now saves waiting for them one by one.
    touched |= load<u32>(projection << 2) | load<u32>(projection << 2, 64);
  }
  store<u32>(logits, touched);
  for (let i: usize = 0; i < pooledSize; i += 4) v128.store((pooled + i) << 2, f32x4.splat(0));
  // A long sequence is read in equal passages, as src/neural/layers/shape.ts divides it.
  const passages = (length + passageLength - 1) / passageLength;
  for (let passage: usize = 1, from: usize = 0; passage <= passages; passage++) {
    const to = passage == passages ? length : <usize>((<u64>passage * length) / passages);
    const first = sequence + from * placeBytes;
    if (recurrentWeights != 0)
      recur(pooled, first, to - from, units, recurrentWeights, feedback, markProjections, 1 / <f32>passages);
    else convolve(pooled, first, to - from, units, padding, 1 / <f32>passages);
    from = to;
  }
  for (let c: usize = 0; c < classCount; c++)
    store<f32>(logits + (c << 2), dot(outputWeights + c * pooledSize, pooled, pooledSize));
}
