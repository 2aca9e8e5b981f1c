import type { QuantisedMatrix } from "../../../math/quantise.js";
import { markBits } from "../token-sequence.js";

export interface Shape {
  readonly encoder: "convolution" | "lstm" | "gru";
  /** Numbers in a token's embedding. */
  readonly dimensions: number;
  /** Filters of the convolution, cells of the LSTM in both directions together, or the size of the GRU's state. */
  readonly units: number;
  /** Tokens that the first layer sees at once. */
  readonly width: number;
  /** How many units of a GRU feed its next step; all, if this is not given. */
  readonly feedback?: number;
}

/** The weights above the embeddings, each a matrix stored row after row. */
export interface Layers<Tensor> {
  /** `width · dimensions` by the first layer's size. */
  readonly input: Tensor;
  /** `markColumns` by the first layer's size: the bias, and then a row for each bit of a token's marks. */
  readonly marks: Tensor;
  /** For each direction of an LSTM, its cells by their four gates; for a GRU, `feedback` by gates and candidates. */
  readonly recurrent: Tensor;
}

/** A fitted network: embeddings, one layer that reads them in order, and pooling. */
export interface Network {
  readonly shape: Shape;
  readonly embeddings: QuantisedMatrix;
  readonly layers: Layers<Float32Array>;
}

export const markColumns = 1 + markBits;

/**
 * A longer sequence is read in equal passages whose pooled values are averaged. A unit's largest value would otherwise
 * grow with the length, past all that training has seen.
 */
export const passageLength = 96;

export function passageCount(length: number): number {
  return Math.ceil(length / passageLength);
}

export function passageStart(passage: number, length: number): number {
  return Math.floor((passage * length) / passageCount(length));
}

export function firstLayerSize({ encoder, units }: Shape): number {
  return { convolution: 1, gru: 2, lstm: 4 }[encoder] * units;
}

/** A text's vector has each unit's largest value, then each unit's mean, and then a GRU's last state. */
export function pooledSize({ encoder, units }: Shape): number {
  return (encoder === "gru" ? 3 : 2) * units;
}

export function layerSizes(shape: Shape): Layers<number> {
  const { encoder, units, feedback = units } = shape;
  return {
    input: shape.width * shape.dimensions * firstLayerSize(shape),
    marks: markColumns * firstLayerSize(shape),
    recurrent: { convolution: 0, gru: feedback, lstm: units }[encoder] * 2 * units,
  };
}

export function mapLayers<From, To>(
  layers: Layers<From>,
  change: (tensor: From, name: keyof Layers<From>) => To,
): Layers<To> {
  const entries = Object.entries(layers).map(([name, tensor]) => [name, change(tensor, name as keyof Layers<From>)]);
  return Object.fromEntries(entries);
}

/** Whether the tensors have the sizes that the shape gives them. The kernels trust these sizes. */
export function isWellFormed({ shape, embeddings, layers }: Network): boolean {
  const sizes = Object.entries(layerSizes(shape)) as [keyof Layers<number>, number][];
  const { dimensions, units, feedback = units } = shape;
  const isSize = (size: number, step: number, most: number): boolean => size % step === 0 && size > 0 && size <= most;
  return (
    isSize(dimensions, 8, 512) &&
    isSize(units, shape.encoder === "lstm" ? 16 : 8, 1024) &&
    isSize(feedback, 8, units) &&
    embeddings.scales.length === shape.dimensions &&
    sizes.every(([name, size]) => layers[name].length === size && layers[name].every(Number.isFinite))
  );
}
