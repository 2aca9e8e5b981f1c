// A network's first layer and recurrent weights in 16-bit integers, as wasm/text reads them.
import { isFolded } from "../layers/folded.js";
import { firstLayerSize, type Network } from "../layers/shape.js";
import { markBits } from "../token-sequence.js";

/** The bits after the point, as in wasm/text/convolution.ts and gru-step.ts. */
const sumBits = { convolution: 7, gru: 11, lstm: 0 };
const weightBits = 12;

export function hasIntegerLayers(network: Network): boolean {
  const { encoder, width, units } = network.shape;
  if (encoder === "gru") return (width === 1 && units % 16 === 0) || isFolded(network);
  return encoder === "convolution" && width === 3 && units % 32 === 0;
}

// These run once, before the first result and before they are compiled: hence plain loops, which call nothing of ours.

/** Each value in units of `step`. */
function rounded(values: Float32Array | Float64Array, step: number): Int16Array {
  const integers = new Int16Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const value = Math.round(values[i] / step);
    integers[i] = value > 0x7fff ? 0x7fff : value < -0x7fff ? -0x7fff : value;
  }
  return integers;
}

/** A GRU's block has the gates of `together` units, and then their candidates. This gives the first layer's own column. */
function sourceColumn({ encoder, units }: Network["shape"], column: number, together = 16): number {
  if (encoder !== "gru") return column % units;
  return (column & together ? units : 0) + Math.floor(column / (2 * together)) * together + (column % together);
}

/** A matrix with its rows scaled and its taps side by side, by blocks of 32 columns with two rows at a time interleaved. */
function inBlocks(shape: Network["shape"], matrix: Float32Array, scales: Float32Array): Float32Array {
  const [rows, size] = [scales.length, firstLayerSize(shape)];
  const blocks = new Float32Array(matrix.length);
  for (let column = 0; column * rows < matrix.length; column++) {
    const from = Math.floor(column / size) * rows * size + sourceColumn(shape, column);
    const to = (column >> 5) * 32 * rows + (column & 31) * 2;
    for (let row = 0; row < rows; row++)
      blocks[to + (row >> 1) * 64 + (row & 1)] = scales[row] * matrix[from + row * size];
  }
  return blocks;
}

/** The first layer with the embeddings' scales multiplied in. */
export function inputWeights({ shape, embeddings, layers }: Network): { weights: Int16Array; factor: number } {
  const exact = inBlocks(shape, layers.input, embeddings.scales);
  let largest = 1e-12;
  for (let i = 0; i < exact.length; i++) largest = Math.max(largest, exact[i], -exact[i]);
  const step = largest / 30_000;
  return { weights: rounded(exact, step), factor: step * 2 ** sumBits[shape.encoder] };
}

/** For each eight units and each eight states: their gates and candidates four at a time, with two rows interleaved. */
export function recurrentWeights({ shape, layers: { recurrent } }: Network): Int16Array {
  const size = firstLayerSize(shape);
  const feedback = recurrent.length / size;
  const blocks = new Float32Array(recurrent.length);
  for (let column = 0; column < size; column++) {
    const from = sourceColumn(shape, column, 8);
    const to = (column >> 4) * 16 * feedback + ((column >> 2) & 3) * 32 + (column & 3) * 2;
    for (let row = 0; row < feedback; row++)
      blocks[to + (row >> 3) * 128 + (row & 6) * 4 + (row & 1)] = recurrent[from + row * size];
  }
  return rounded(blocks, 2 ** -weightBits);
}

/** For each combination of marks: the bias, plus the row of each mark. */
export function markProjections({ shape, layers: { marks } }: Network, folded: boolean): Int16Array {
  const size = firstLayerSize(shape);
  const sums = new Float64Array(size << markBits);
  for (let column = 0; column < size; column++) {
    const source = sourceColumn(shape, column, folded ? 8 : 16);
    sums[column] = marks[source];
    // The combinations whose highest mark is `bit` are those below them, with that mark's row added.
    for (let bit = 0; bit < markBits; bit++) {
      const [row, below] = [marks[(bit + 1) * size + source], size << bit];
      for (let at = column; at < below; at += size) sums[below + at] = sums[at] + row;
    }
  }
  return rounded(sums, 2 ** -sumBits[shape.encoder]);
}
