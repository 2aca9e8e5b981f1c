// A text's embedding: its words' topic vectors, added up with less weight for frequent words (Arora and others 2017),
// at length 1.
import { dot } from "../kernels/dense";
import { multiplyAdd, read, write } from "../kernels/lanes";
import { idOf } from "./aliases";
import { placeBytes } from "./sequence";

let topics: usize = 0;
/** Only so many of the most frequent words have a vector. */
let topicCount: usize = 0;
let size: usize = 0;
/** Zeros follow them up to a multiple of 8, and clear what is read past a vector's end. */
let scales: usize = 0;

export function useTopics(topicsAt: usize, count: usize, topicSize: usize, scalesAt: usize): void {
  topics = topicsAt;
  topicCount = count;
  size = topicSize;
  scales = scalesAt;
}

export function embed(target: usize, sequence: usize, length: usize): void {
  const width = (size + 7) & ~7;
  for (let i: usize = 0; i < width; i += 4) write(target + i, f32x4.splat(0));
  for (let place = sequence; place < sequence + length * placeBytes; place += placeBytes) {
    const id = idOf(load<usize>(place));
    if (id >= topicCount) continue;
    const weight = f32x4.splat(<f32>id / <f32>(id + 100));
    for (let i: usize = 0, row = topics + id * size; i < width; i += 8) {
      const lanes = v128.load8x8_s(row + i);
      const at = target + i;
      write(at, multiplyAdd(read(at), f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(lanes)), weight));
      write(at + 4, multiplyAdd(read(at + 4), f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(lanes)), weight));
    }
  }
  for (let i: usize = 0; i < width; i += 4) write(target + i, f32x4.mul(read(target + i), read(scales + i)));
  const norm = sqrt<f32>(dot(target, target, width));
  for (let i: usize = 0; norm > 0 && i < width; i += 4)
    write(target + i, f32x4.mul(read(target + i), f32x4.splat(1 / norm)));
}
