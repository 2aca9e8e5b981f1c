import { type Head, linearHead } from "../../../heads/head.js";
import { Workspace } from "../../../math/kernels.js";
import { quantise } from "../../../math/quantise.js";
import type { Random } from "../../../math/random.js";
import { range, softmax } from "../../../math/vector.js";
import { fold, isFoldable } from "../layers/folded.js";
import { Graph } from "../layers/graph.js";
import {
  type Layers,
  layerSizes,
  mapLayers,
  type Network,
  passageLength,
  pooledSize,
  type Shape,
} from "../layers/shape.js";
import type { TokenSequence, TokenSequences } from "../token-sequence.js";
import { Reserved } from "../vocabulary/vocabulary.js";
import type { WordFeatures } from "../vocabulary/word-features.js";
import { Embedder } from "./embedder.js";
import type { NetworkOptions } from "./options.js";
import { allocateParameter, type Parameter } from "./parameter.js";

/** What a network learns from. */
export interface NetworkData {
  readonly sequences: TokenSequences;
  /** A distribution for each sequence: over the classes, or over the labels that they `fold` to. */
  readonly scores: Float32Array;
  readonly weights: Float64Array;
  readonly classCount: number;
  readonly words: WordFeatures;
  /** For each class, the label that it counts for. Without it, each class is a label. */
  readonly fold?: readonly number[];
  /** With `fold`: each sequence's class where more is known than its label, and else -1. */
  readonly classes?: Int8Array;
  /** Weights to go on from, in place of random ones. `projection` is from the words' features to their embeddings. */
  readonly start?: Partial<Record<keyof Layers<unknown> | "projection" | "output" | "bias", Float32Array>>;
}

/** A network, with the head that it was trained through. */
export interface FittedNetwork {
  readonly network: Network;
  readonly head: Head;
}

export const batchSize = 64;

/** A network's weights while they are learned. */
export class Trainer {
  readonly workspace: Workspace = new Workspace();
  readonly layers: Layers<Parameter>;
  readonly head: Record<"output" | "bias", Parameter>;
  readonly embedder: Embedder;
  readonly #shape: Shape;
  readonly #graph: Graph;
  readonly #data: NetworkData;
  readonly #options: NetworkOptions;
  readonly #dropped: number;
  readonly #scores: Float64Array;
  /** Each class's label, and room for each label's score. */
  readonly #labelOf: readonly number[];
  readonly #labelScores: Float64Array;
  /** For each id, its place among the distinct ids of the batch, or -1. */
  readonly #places: Int32Array;
  #touchedRows = new Set<number>();
  #steps = 0;

  constructor(data: NetworkData, options: NetworkOptions, random: Random) {
    const { encoder, dimensions, units, width, feedback, minCount } = options;
    this.#data = data;
    this.#options = options;
    this.#shape = {
      encoder,
      dimensions,
      units,
      width,
      ...(encoder === "gru" && { feedback: Math.min(feedback ?? units, units) }),
    };
    const inputs = {
      input: width * dimensions,
      recurrent: (encoder === "gru" ? 4 : 1) * units,
      marks: Infinity,
    };
    this.layers = mapLayers(layerSizes(this.#shape), (size, name) =>
      allocateParameter(this.workspace, size, 1 / Math.sqrt(inputs[name]), random),
    );
    const outputSize = data.classCount * pooledSize(this.#shape);
    this.head = {
      output: allocateParameter(this.workspace, outputSize, 1 / Math.sqrt(8 * units), random),
      bias: allocateParameter(this.workspace, data.classCount, 0, random),
    };
    const capacity = batchSize * passageLength;
    this.embedder = new Embedder(
      this.workspace,
      data.sequences.ids,
      data.words,
      { dimensions, minCount, capacity },
      random,
    );
    this.#graph = new Graph(this.workspace, this.#shape, this.layers, batchSize);
    this.#labelOf = data.fold ?? [...range(data.classCount)];
    this.#labelScores = new Float64Array(Math.max(...this.#labelOf) + 1);
    this.#dropped = this.workspace.allocate(pooledSize(this.#shape));
    this.#scores = new Float64Array(data.classCount);
    this.#places = new Int32Array(data.words.groups.length).fill(-1);
    const { floats } = this.workspace;
    // A GRU's units start with memories of many lengths.
    for (let unit = 0; encoder === "gru" && unit < units; unit++)
      floats[this.layers.marks.value + unit] = (0.7 * unit) / units - 0.6;
    for (const [name, { value }] of Object.entries(this.#parameters())) {
      floats.set(data.start?.[name as keyof NetworkData["start"]] ?? [], value);
    }
  }

  /** Adds the gradient of a batch's weighted cross-entropy, and returns that loss. No row may be empty. */
  accumulate(rows: readonly number[], random: Random): number {
    const { kernels } = this.workspace;
    const { dimensions, dropout } = this.#options;
    const { inputs } = this.#graph;
    const { output } = this.embedder;
    const sequences = rows.map((row) => this.#data.sequences.at(row, passageLength));
    const starts = this.#graph.layOut(sequences);
    const { distinct, inputOffsets, outputOffsets } = this.#distinctIds(sequences, starts, random);
    const inputCount = this.#graph.batch.rows * dimensions;
    const seed = random.bits();

    this.embedder.forward(distinct, dropout, random.bits());
    inputOffsets.forEach((offset, i) => {
      kernels.addScaled(inputs.value + offset, output.value + outputOffsets[i], dimensions, 1);
    });
    this.#drop(inputs.value, inputCount, seed);
    this.#graph.forward();
    const loss = rows.reduce((total, row, post) => total + this.#outputLayer(row, post, random.bits()), 0);
    this.#graph.backward();
    this.#drop(inputs.gradient, inputCount, seed);
    inputOffsets.forEach((offset, i) => {
      kernels.addScaled(output.gradient + outputOffsets[i], inputs.gradient + offset, dimensions, 1);
    });
    this.#touchedRows = this.embedder.backward(distinct);
    return loss;
  }

  /** One step of Adam, at this share of the largest step size. */
  update(share: number): void {
    const { kernels } = this.workspace;
    const { learningRate, dimensions } = this.#options;
    const rate = (share * learningRate * Math.sqrt(1 - 0.999 ** ++this.#steps)) / (1 - 0.9 ** this.#steps);
    for (const { value, stride } of Object.values(this.#parameters())) kernels.adam(value, stride, stride, rate);
    const { value, stride } = this.embedder.learned;
    for (const offset of this.#touchedRows) kernels.adam(value + offset, stride, dimensions, rate);
  }

  finish(): FittedNetwork {
    const valuesOf = ({ value, size }: Parameter): Float32Array => this.workspace.floats.slice(value, value + size);
    const [shape, rows, layers] = [this.#shape, this.embedder.all(), mapLayers(this.layers, valuesOf)];
    return {
      network: isFoldable(shape) ? fold(shape, rows, layers) : { shape, embeddings: quantise(rows), layers },
      head: { ...linearHead(valuesOf(this.head.output), valuesOf(this.head.bias)), fold: this.#data.fold },
    };
  }

  /** All but the words' own rows, of which a step changes only a few. */
  #parameters(): Record<string, Parameter> {
    return { ...this.layers, ...this.head, projection: this.embedder.projection };
  }

  /** Each distinct id is embedded once; the offsets pair each token's input row with its id's embedding. */
  #distinctIds(
    sequences: readonly TokenSequence[],
    starts: readonly number[],
    random: Random,
  ): Record<"distinct" | "inputOffsets" | "outputOffsets", number[]> {
    const { dimensions, symbolDropout } = this.#options;
    const [distinct, inputOffsets, outputOffsets]: number[][] = [[], [], []];
    sequences.forEach(({ ids }, post) => {
      for (let i = 0; i < ids.length; i++) {
        const id = symbolDropout > 0 && random.uniform() < symbolDropout ? Reserved.unknown : ids[i];
        if (this.#places[id] < 0) this.#places[id] = distinct.push(id) - 1;
        inputOffsets.push((starts[post] + i) * dimensions);
        outputOffsets.push(this.#places[id] * dimensions);
      }
    });
    for (const id of distinct) this.#places[id] = -1;
    return { distinct, inputOffsets, outputOffsets };
  }

  #drop(values: number, count: number, seed: number): void {
    if (this.#options.dropout > 0) this.workspace.kernels.dropout(values, count, this.#options.dropout, seed);
  }

  /** The linear layer and the loss for one post, forward and back. */
  #outputLayer(row: number, post: number, seed: number): number {
    const { kernels, floats } = this.workspace;
    const { scores: wanted, weights, classCount } = this.#data;
    const { output, bias } = this.head;
    const count = pooledSize(this.#shape);
    const pooled = this.#graph.pooled.value + post * count;
    const ofPooled = this.#graph.pooled.gradient + post * count;
    floats.copyWithin(this.#dropped, pooled, pooled + count);
    this.#drop(this.#dropped, count, seed);
    const [scores, labelScores, labelOf] = [this.#scores, this.#labelScores.fill(Number.MIN_VALUE), this.#labelOf];
    for (let c = 0; c < classCount; c++) {
      scores[c] = floats[bias.value + c] + kernels.dot(output.value + c * count, this.#dropped, count);
    }
    softmax(scores);
    for (let c = 0; c < classCount; c++) labelScores[labelOf[c]] += scores[c];
    this.workspace.clear(ofPooled, count);
    const known = this.#data.classes?.[row] ?? -1;
    let loss = 0;
    for (let c = 0; c < classCount; c++) {
      // A label's classes share its target as they share its score, unless one of them is known to be right.
      const isKnown = known >= 0 && labelOf[c] === labelOf[known];
      const labelScore = labelScores[labelOf[c]];
      const share = isKnown ? Number(c === known) : (scores[c] + Number.MIN_VALUE) / labelScore;
      const target = wanted[row * labelScores.length + labelOf[c]] * share;
      const error = (weights[row] * (scores[c] - target)) / batchSize;
      loss -= (weights[row] * target * Math.log(isKnown ? scores[c] + Number.MIN_VALUE : labelScore)) / batchSize;
      floats[bias.gradient + c] += error;
      kernels.addScaled(output.gradient + c * count, this.#dropped, count, error);
      kernels.addScaled(ofPooled, output.value + c * count, count, error);
    }
    this.#drop(ofPooled, count, seed);
    return loss;
  }
}
