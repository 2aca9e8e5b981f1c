// A text's embedding: its words' topic vectors, added up with less weight for frequent words (Arora and others 2017),
// at length 1.
import { dot } from "../kernels/dense";
import { multiplyAdd, read, write } from "../kernels/lanes";
import { placeBytes } from "./sequence";
import { touchRows } from "./touch";

let topics: usize = 0;
/** Only so many of the most frequent words have a vector. */
let topicCount: usize = 0;
let size: usize = 0;
/** Zeros follow them up to a multiple of 16, and clear what is read past a vector's end. */
let scales: usize = 0;

export function useTopics(topicsAt: usize, count: usize, topicSize: usize, scalesAt: usize): void {
  topics = topicsAt;
  topicCount = count;
  size = topicSize;
  scales = scalesAt;
}

export function touchTopics(sequence: usize, end: usize): void {
  if (topicCount > 0) touchRows(sequence, end, placeBytes, topics, size, topicCount - 1);
}

export function embed(target: usize, sequence: usize, length: usize): void {
  const width = (size + 15) & ~15;
  const table = topics,
    count = topicCount,
    rowBytes = size;
  // Sixteen numbers at a time, so that the sums stay in registers.
  for (let i: usize = 0; i < width; i += 16) {
    let a = f32x4.splat(0),
      b = a,
      c = a,
      d = a;
    for (let place = sequence; place < sequence + length * placeBytes; place += placeBytes) {
      // A word without a vector counts as the first one, whose weight is 0.
      const id = select<usize>(load<usize>(place), 0, load<usize>(place) < count);
      const weight = f32x4.splat(<f32>(<i32>id) / <f32>(<i32>id + 100));
      const low = v128.load8x8_s(table + id * rowBytes + i),
        high = v128.load8x8_s(table + id * rowBytes + i, 8);
      a = multiplyAdd(a, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(low)), weight);
      b = multiplyAdd(b, f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(low)), weight);
      c = multiplyAdd(c, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(high)), weight);
      d = multiplyAdd(d, f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(high)), weight);
    }
    write(target + i, f32x4.mul(a, read(scales + i)));
    write(target + i + 4, f32x4.mul(b, read(scales + i + 4)));
    write(target + i + 8, f32x4.mul(c, read(scales + i + 8)));
    write(target + i + 12, f32x4.mul(d, read(scales + i + 12)));
  }
  const norm = sqrt<f32>(dot(target, target, width));
  for (let i: usize = 0; norm > 0 && i < width; i += 4)
    write(target + i, f32x4.mul(read(target + i), f32x4.splat(1 / norm)));
}
