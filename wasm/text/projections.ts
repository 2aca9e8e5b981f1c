// A token's projection by the first layer depends on its id alone, so it is worked out when that is first met, and kept.
import { read, write } from "../kernels/lanes";
import { multiplyIntegers } from "./integers";

let inputWeights: usize = 0;
let inputFactor: f32 = 0;
let projectionSize: usize = 0;
/** What is added to every projection, or 0. */
let bias: usize = 0;
/** For each token id: the address of its projection, or 0. */
let projections: usize = 0;
let nextProjection: usize = 0;
/** A projection of zeros. It is 0 for a network whose rows are its projections. */
export let padding: usize = 0;

const embedding = memory.data(1024, 16);

export function useProjections(
  weights: usize,
  factor: f32,
  size: usize,
  biasAt: usize,
  addresses: usize,
  room: usize,
): void {
  inputWeights = weights;
  inputFactor = factor;
  projectionSize = size;
  bias = biasAt;
  projections = addresses;
  padding = room;
  nextProjection = room + (size >> 1);
}

/** The address of an id's projection, given that of its row in bytes. */
// @inline
export function projectionOf(id: usize, row: usize, dimensions: usize): usize {
  return load<usize>((projections + id) << 2) || project(id, row, dimensions);
}

function project(id: usize, row: usize, dimensions: usize): usize {
  for (let i: usize = 0; i < dimensions; i += 8) v128.store(i << 1, v128.load8x8_s(row + i), embedding);
  const projection = nextProjection;
  multiplyIntegers(projection, embedding, inputWeights, dimensions, projectionSize, inputFactor);
  for (let i: usize = 0; bias != 0 && i < projectionSize >> 1; i += 4) {
    write(projection + i, i16x8.add_sat_s(read(projection + i), read(bias + i)));
  }
  nextProjection += projectionSize >> 1;
  store<usize>((projections + id) << 2, projection);
  return projection;
}
