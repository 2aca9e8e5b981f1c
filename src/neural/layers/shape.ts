import type { QuantisedMatrix } from "../../math/quantise.js";

export interface Shape {
  readonly encoder: "convolution" | "lstm";
  /** Numbers in a symbol's embedding. */
  readonly dimensions: number;
  /** Filters of the convolution, or cells of the LSTM in both directions together. */
  readonly units: number;
  /** Symbols that the first layer sees at once. */
  readonly width: number;
  readonly classCount: number;
}

/** The weights above the embeddings, each a matrix stored row after row. */
export interface Layers<Tensor> {
  /** `width · dimensions` by the first layer's size. */
  readonly input: Tensor;
  /** `markColumns` by the first layer's size: the bias, and then a row for each bit of a symbol's marks. */
  readonly marks: Tensor;
  /** For each direction of an LSTM, its cells by their four gates. */
  readonly recurrent: Tensor;
  /** Classes by the pooled values: each unit's largest, and then each unit's mean. */
  readonly output: Tensor;
  readonly bias: Tensor;
}

/** A fitted network: embeddings, one encoder, max and mean pooling, and a linear layer. */
export interface Network {
  readonly shape: Shape;
  readonly embeddings: QuantisedMatrix;
  readonly layers: Layers<Float32Array>;
}

export const markBits = 4;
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
  return encoder === "lstm" ? 4 * units : units;
}

export function layerSizes(shape: Shape): Layers<number> {
  return {
    input: shape.width * shape.dimensions * firstLayerSize(shape),
    marks: markColumns * firstLayerSize(shape),
    recurrent: shape.encoder === "lstm" ? 2 * shape.units ** 2 : 0,
    output: shape.classCount * 2 * shape.units,
    bias: shape.classCount,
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
  return (
    shape.units % 16 === 0 &&
    shape.units > 0 &&
    embeddings.scales.length === shape.dimensions &&
    sizes.every(([name, size]) => layers[name].length === size && layers[name].every(Number.isFinite))
  );
}
