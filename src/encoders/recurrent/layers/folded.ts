// A GRU's first layer sees one token, so its sums can stand in the place of the token's embedding. Then nothing is left
// to multiply when a word is read.
import type { DenseMatrix } from "../../../math/sparse.js";
import { identity } from "../../../math/vector.js";
import type { Layers, Network, Shape } from "./shape.js";

/** A sum is kept in these steps, from -4 to 4. The gates and candidates have their whole range between -1 and 1. */
const step = 2 ** -5;

/** Whether the sums take no more room than the embeddings, and wasm/text/folded-gru.ts can run the rest. */
export function isFoldable({ encoder, width, dimensions, units, feedback }: Shape): boolean {
  return encoder === "gru" && width === 1 && dimensions === 2 * units && feedback === 8;
}

/** The network with the sums as its embeddings, and a first layer that passes them on. */
export function fold(shape: Shape, { values, rowCount }: DenseMatrix, layers: Layers<Float32Array>): Network {
  const size = shape.dimensions;
  const rows = new Int8Array(values.length);
  for (let row = 0; row < rowCount * size; row += size) {
    for (let column = 0; column < size; column++) {
      let sum = 0;
      for (let i = 0; i < size; i++) sum += values[row + i] * layers.input[i * size + column];
      rows[row + column] = Math.max(-127, Math.min(Math.round(sum / step), 127));
    }
  }
  const embeddings = { values: rows, scales: new Float32Array(size).fill(step) };
  return { shape, embeddings, layers: { ...layers, input: identity(size) } };
}

export function isFolded({ shape, embeddings, layers: { input } }: Network): boolean {
  if (!isFoldable(shape) || embeddings.scales.some((scale) => scale !== step)) return false;
  // This runs before the first result, when a loop over every cell would take a millisecond.
  const rest = input.slice();
  for (let cell = 0; cell < rest.length; cell += shape.dimensions + 1) rest[cell] -= 1;
  return rest.sort()[0] === 0 && rest.at(-1) === 0;
}
