import { sum } from "../../math/vector.js";
import { narrowed, widened } from "./bfloat16.js";
import { blockWidth, type Dense, type Weights } from "./weights.js";

/** Multiplies each block by Hadamard's matrix, as wasm/transformer/quantise.ts does with a layer's inputs. */
function turn(row: Float64Array): void {
  for (let stride = 1; stride < blockWidth; stride *= 2) {
    for (let i = 0; i < row.length; i++) {
      if (i & stride) continue;
      const other = row[i + stride];
      row[i + stride] = row[i] - other;
      row[i] += other;
    }
  }
}

/**
 * With it, and some room for rounding, a weight fits in 8 bits; and four products with levels of up to 127, as the
 * kernels add them up, fit in 16. The second seldom asks for more than the first.
 */
function smallestUnit(row: Float64Array): number {
  let unit = 1e-14;
  for (let eight = 0; eight < row.length; eight += 8) {
    for (let first = eight; first < eight + 4; first += 2) {
      const four = [row[first], row[first + 1], row[first + 4], row[first + 5]];
      const sizes = four.map(Math.abs);
      const ofOneSign = (sum(sizes) + Math.abs(sum(four))) / 2;
      unit = Math.max(unit, Math.max(...sizes) / 126.9, ofOneSign / 254);
    }
  }
  return unit;
}

/**
 * `weights` has a row for each number in `bias`. Given the root mean square of each input, the inputs and their weights
 * are first brought to like sizes (Xiao et al. 2023, SmoothQuant, with α = 0.5).
 */
export function quantiseDense(weights: Float32Array, bias: Float32Array, inputSizes?: Float32Array): Dense {
  const [outputs, inputs] = [bias.length, weights.length / bias.length];
  const squares = new Float64Array(inputs);
  for (let i = 0; i < weights.length; i++) squares[i % inputs] += weights[i] ** 2 / outputs;
  const balance = (square: number, input: number): number =>
    inputSizes ? Math.sqrt((Math.sqrt(square) + 1e-6) / (inputSizes[input] + 1e-3)) : 1;
  // Factors and scales are rounded before the weights are, so that their own rounding costs nothing.
  const factors = widened(narrowed(Float32Array.from(squares, balance)));
  const [values, scales, row] = [new Int8Array(weights.length), new Float32Array(outputs), new Float64Array(inputs)];
  for (let output = 0; output < outputs; output++) {
    for (let input = 0; input < inputs; input++) row[input] = weights[output * inputs + input] / factors[input];
    turn(row);
    const [unit] = widened(narrowed(Float32Array.of(smallestUnit(row))));
    for (let input = 0; input < inputs; input++) values[output * inputs + input] = Math.round(row[input] / unit);
    // Turning both sides multiplies their product by the block's width.
    scales[output] = unit / blockWidth;
  }
  return { weights: { shape: [outputs, inputs], values }, scales: narrowed(scales), bias, factors: narrowed(factors) };
}

/** `rows` has a row for each of `tableScales`, of integers from -8 to 7, plus one half, times that scale. */
export function packTable(rows: Float32Array, tableScales: Float32Array): Pick<Weights, "table" | "tableScales"> {
  const width = rows.length / tableScales.length;
  const bits = (i: number): number => Math.round(rows[i] / tableScales[Math.floor(i / width)] + 7.5);
  const values = new Uint8Array(rows.length / 2).map((_, i) => bits(2 * i) | (bits(2 * i + 1) << 4));
  return { table: { shape: [tableScales.length, width / 2], values }, tableScales };
}
