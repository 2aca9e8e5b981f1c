// Linear layers on the vectors that network.ts has left. An address counts 32-bit numbers.
import { multiplyAdd, sumOfLanes } from "../kernels/lanes";

// @inline
function product(vector: usize, row: usize, width: usize): f32 {
  let even = f32x4.splat(0),
    odd = even;
  for (let left = vector << 2, right = row << 2; left < (vector + width) << 2; left += 32, right += 32) {
    even = multiplyAdd(even, v128.load(right), v128.load(left));
    odd = multiplyAdd(odd, v128.load(right, 16), v128.load(left, 16));
  }
  return sumOfLanes(f32x4.add(even, odd));
}

function softmax(first: usize, end: usize): void {
  let largest = load<f64>(first),
    total: f64 = 0;
  for (let at = first + 8; at < end; at += 8) largest = select<f64>(load<f64>(at), largest, load<f64>(at) > largest);
  for (let at = first; at < end; at += 8) {
    store<f64>(at, Math.exp(load<f64>(at) - largest));
    total += load<f64>(at);
  }
  const share = 1 / total;
  for (let at = first; at < end; at += 8) store<f64>(at, load<f64>(at) * share);
}

/** A row of `layer` has `width` weights, and then its bias and seven zeros. */
export function project(
  target: usize,
  vectors: usize,
  count: usize,
  stride: usize,
  layer: usize,
  outputs: usize,
  width: usize,
  isSoftmax: bool,
): void {
  for (let post: usize = 0, first = target << 2; post < count; post++, first += outputs << 3) {
    const end = first + (outputs << 3);
    for (let at = first, row = layer; at < end; at += 8, row += width + 8)
      store<f64>(at, <f64>load<f32>((row + width) << 2) + product(vectors + post * stride, row, width));
    if (isSoftmax) softmax(first, end);
  }
}
