// A network's first layer and recurrent weights in 16-bit integers, as wasm/text reads them.
import { firstLayerSize, type Network } from "../layers/shape.js";
import { markBits } from "../token-sequence.js";

/** The bits after the point, as in wasm/text/convolution.ts and gru.ts. */
const sumBits = { convolution: 7, gru: 11, lstm: 0 };
const weightBits = 12;

export function hasIntegerLayers({ shape: { encoder, width, units } }: Network): boolean {
  return encoder === "gru" ? width === 1 : encoder === "convolution" && width === 3 && units % 32 === 0;
}

const rounded = (value: number): number => Math.max(-0x7fff, Math.min(0x7fff, Math.round(value)));

/** A matrix by blocks of 32 columns, in each of which two rows at a time are interleaved. */
function inBlocks(rows: number, columns: number, valueAt: (row: number, column: number) => number): Float32Array {
  const blocks = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      blocks[(column >> 5) * 32 * rows + (row >> 1) * 64 + (column & 31) * 2 + (row & 1)] = valueAt(row, column);
    }
  }
  return blocks;
}

/** A GRU's block has the gates of 16 units, and then their candidates. This gives the first layer's own column. */
function sourceColumn({ encoder, units }: Network["shape"], column: number): number {
  return encoder === "gru" ? (column & 16 ? units : 0) + (column >> 5) * 16 + (column & 15) : column % units;
}

/** The first layer with the embeddings' scales multiplied in. A convolution's three taps lie side by side. */
export function inputWeights({ shape, embeddings, layers }: Network): { weights: Int16Array; factor: number } {
  const { dimensions, width } = shape;
  const size = firstLayerSize(shape);
  const exact = inBlocks(dimensions, width * size, (row, column) => {
    const tap = Math.floor(column / size);
    return embeddings.scales[row] * layers.input[(tap * dimensions + row) * size + sourceColumn(shape, column)];
  });
  const step = exact.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-12) / 30_000;
  return {
    weights: new Int16Array(exact.map((value) => Math.round(value / step))),
    factor: step * 2 ** sumBits[shape.encoder],
  };
}

export function recurrentWeights({ shape, layers }: Network): Int16Array {
  const size = firstLayerSize(shape);
  return new Int16Array(
    inBlocks(layers.recurrent.length / size, size, (row, column) =>
      rounded(layers.recurrent[row * size + sourceColumn(shape, column)] * 2 ** weightBits),
    ),
  );
}

/** For each combination of marks: the bias, plus the row of each mark. */
export function markProjections({ shape, layers }: Network): Int16Array {
  const size = firstLayerSize(shape);
  return new Int16Array(size << markBits).map((_, index) => {
    const marks = Math.floor(index / size);
    const column = sourceColumn(shape, index % size);
    let sum = layers.marks[column];
    for (let bit = 0; bit < markBits; bit++) sum += ((marks >> bit) & 1) * layers.marks[(bit + 1) * size + column];
    return rounded(sum * 2 ** sumBits[shape.encoder]);
  });
}
