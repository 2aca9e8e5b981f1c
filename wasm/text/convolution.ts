// A convolution of width 3 whose terms are looked up, as 16-bit integers, and not multiplied.
import { addToFloats } from "./integers";
import { placeBytes } from "./sequence";

/** The bits after the point, as in src/neural/runtime/integer-layers.ts. With so few, a passage's sum fits in 16. */
const sumBits = 7;

// @inline
function activation(before: v128, own: v128, after: v128, marks: v128): v128 {
  return i16x8.max_s(i16x8.add_sat_s(i16x8.add_sat_s(before, own), i16x8.add_sat_s(after, marks)), i16x8.splat(0));
}

// @inline
function addPooled(pooled: usize, lanes: v128, factor: v128): void {
  addToFloats(pooled, i32x4.extend_low_i16x8_u(lanes), i32x4.extend_high_i16x8_u(lanes), factor);
}

/**
 * Adds to `pooled` `share` of each unit's largest and mean activation. A place holds two addresses: of its token's
 * projection, which has the three taps side by side, and of its marks'. `padding` is a projection of zeros.
 */
export function convolve(pooled: usize, first: usize, count: usize, units: usize, padding: usize, share: f32): void {
  const factor = share / <f32>(1 << sumBits);
  const ofLargest = f32x4.splat(factor),
    ofSum = f32x4.splat(factor / <f32>count);
  const tap = units << 1;
  const end = first + count * placeBytes;
  const following = load<usize>(end);
  store<usize>(first - placeBytes, padding);
  store<usize>(end, padding);
  // 32 units at a time are one cache line of each tap, and fill the registers.
  for (let unit: usize = 0; unit < units; unit += 32) {
    const offset = unit << 1;
    let max0 = i16x8.splat(0),
      max1 = max0,
      max2 = max0,
      max3 = max0,
      sum0 = max0,
      sum1 = max0,
      sum2 = max0,
      sum3 = max0;
    for (let token = first - placeBytes; token < end - placeBytes; token += placeBytes) {
      const before = (load<usize>(token) << 2) + offset;
      const own = (load<usize>(token, 8) << 2) + offset + tap;
      const marks = (load<usize>(token, 12) << 2) + offset;
      const after = (load<usize>(token, 16) << 2) + offset + 2 * tap;
      let value = activation(v128.load(before), v128.load(own), v128.load(after), v128.load(marks));
      max0 = i16x8.max_s(max0, value);
      sum0 = i16x8.add_sat_u(sum0, value);
      value = activation(v128.load(before, 16), v128.load(own, 16), v128.load(after, 16), v128.load(marks, 16));
      max1 = i16x8.max_s(max1, value);
      sum1 = i16x8.add_sat_u(sum1, value);
      value = activation(v128.load(before, 32), v128.load(own, 32), v128.load(after, 32), v128.load(marks, 32));
      max2 = i16x8.max_s(max2, value);
      sum2 = i16x8.add_sat_u(sum2, value);
      value = activation(v128.load(before, 48), v128.load(own, 48), v128.load(after, 48), v128.load(marks, 48));
      max3 = i16x8.max_s(max3, value);
      sum3 = i16x8.add_sat_u(sum3, value);
    }
    const largest = pooled + unit,
      mean = largest + units;
    addPooled(largest, max0, ofLargest);
    addPooled(largest + 8, max1, ofLargest);
    addPooled(largest + 16, max2, ofLargest);
    addPooled(largest + 24, max3, ofLargest);
    addPooled(mean, sum0, ofSum);
    addPooled(mean + 8, sum1, ofSum);
    addPooled(mean + 16, sum2, ofSum);
    addPooled(mean + 24, sum3, ofSum);
  }
  store<usize>(end, following);
}
