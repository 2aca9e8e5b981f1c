// A convolution of width 3 in 16-bit integers, as wasm/text/convolution.ts reads it.
import { markBits, type Network } from "./shape.js";

/** Shares have this many steps to 1, few enough for a passage's sum to fit in 16 bits too. */
export const fixedPoint = 128;

export function hasIntegerLayers({ shape }: Network): boolean {
  return shape.encoder === "convolution" && shape.width === 3 && shape.units % 32 === 0;
}

/** The first layer for `multiplyIntegers`, with the embeddings' scales multiplied in and the three taps side by side. */
export function integerTaps({ shape: { dimensions, units }, embeddings, layers }: Network): {
  weights: Int16Array;
  factor: number;
} {
  const exact = new Float32Array(layers.input.length).map((_, index) => {
    const block = Math.floor(index / (32 * dimensions));
    const column = 32 * block + ((index >> 1) % 32);
    const dimension = 2 * ((index >> 6) % (dimensions / 2)) + (index & 1);
    return (
      embeddings.scales[dimension] *
      layers.input[(Math.floor(column / units) * dimensions + dimension) * units + (column % units)]
    );
  });
  const step = exact.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-12) / 30_000;
  return { weights: new Int16Array(exact.map((value) => Math.round(value / step))), factor: step * fixedPoint };
}

/** For each combination of marks: the bias, plus the row of each mark. */
export function markShares({ shape: { units }, layers }: Network): Int16Array {
  return new Int16Array(units << markBits).map((_, index) => {
    const [marks, unit] = [Math.floor(index / units), index % units];
    let sum = layers.marks[unit];
    for (let bit = 0; bit < markBits; bit++) sum += ((marks >> bit) & 1) * layers.marks[(bit + 1) * units + unit];
    return Math.round(sum * fixedPoint);
  });
}
