import type { EncoderData } from "../encoder.js";
import type { BFloats } from "./bfloat16.js";

interface Matrix<Values> {
  readonly shape: readonly [rows: number, columns: number];
  readonly values: Values;
}

/** A linear layer in 8 bits. `quantiseDense` makes one. */
export interface Dense {
  /**
   * A row for each output. It applies to the inputs once they are scaled by `factors` and turned. Among inputs 0, 1, 4
   * and 5 of each eight, and among the other four, the weights of one sign add up to at most 258.
   */
  readonly weights: Matrix<Int8Array>;
  /** What one unit of each row is worth. */
  readonly scales: BFloats;
  readonly bias: Float32Array;
  readonly factors: BFloats;
}

export interface Norm {
  readonly gain: Float32Array;
  readonly bias: Float32Array;
}

export interface Layer {
  /** The queries, the keys and the values, side by side. A head is 32 wide. */
  readonly attention: Dense;
  readonly projection: Dense;
  readonly attentionNorm: Norm;
  readonly expansion: Dense;
  readonly contraction: Dense;
  readonly outputNorm: Norm;
}

/** A BERT whose widths are multiples of 128. */
export interface Weights {
  /** A row for each piece, two values a byte, the low four bits first. A value is (bits - 7.5) · the row's scale. */
  readonly table: Matrix<Uint8Array>;
  readonly tableScales: Float32Array;
  /** A row for each position in a window. */
  readonly positions: Matrix<BFloats>;
  readonly norm: Norm;
  readonly layers: readonly Layer[];
}

/** A unigram model's pieces. The first four are XLM-R's `<s>`, `<pad>`, `</s>` and `<unk>`. */
export interface Vocabulary {
  /** One on each line. */
  readonly pieces: string;
  /** The logarithm of each piece's probability. */
  readonly pieceScores: Float32Array;
  /** Pieces of one class are used by the same languages. The states forget which language a text was in. */
  readonly pieceClasses: Uint8Array;
}

export interface TransformerData extends EncoderData, Vocabulary, Weights {
  readonly type: "transformer";
}

/** Inputs are turned in blocks of this many. */
export const blockWidth = 128;

/** Pieces in one pass. More would leave the processor's cache; with fewer, the weights are read more often. */
export const passRows = 192;

/** The kernels check no address, so sizes that disagree would give wrong answers and no error. */
export function checkSizes({
  pieceScores,
  pieceClasses,
  table,
  tableScales,
  positions,
  norm,
  layers,
}: TransformerData): void {
  const [windowLength, width] = positions.shape;
  const inner = layers[0].expansion.bias.length;
  const isMatrix = ({ shape, values }: Matrix<ArrayLike<number>>, rows: number, columns: number): boolean =>
    shape[0] === rows && shape[1] === columns && values.length === rows * columns;
  const isNorm = ({ gain, bias }: Norm): boolean => gain.length === width && bias.length === width;
  const isDense = ({ weights, scales, bias, factors }: Dense, outputs: number, inputs: number): boolean =>
    isMatrix(weights, outputs, inputs) &&
    scales.length === outputs &&
    bias.length === outputs &&
    factors.length === inputs;
  const isLayer = (layer: Layer): boolean =>
    isDense(layer.attention, 3 * width, width) &&
    isDense(layer.projection, width, width) &&
    isDense(layer.expansion, inner, width) &&
    isDense(layer.contraction, width, inner) &&
    [layer.attentionNorm, layer.outputNorm].every(isNorm);
  const isSound =
    [width, inner].every((size) => size > 0 && size % blockWidth === 0) &&
    windowLength > 2 &&
    windowLength <= passRows &&
    isMatrix(positions, windowLength, width) &&
    isMatrix(table, pieceScores.length, width / 2) &&
    [tableScales, pieceClasses].every(({ length }) => length === pieceScores.length) &&
    isNorm(norm) &&
    layers.every(isLayer);
  if (!isSound) throw new Error("the sizes of its transformer's weights do not agree");
}
