import type { TrainingSet } from "../../learners/learner.js";
import { Workspace } from "../../math/kernels.js";
import type { Random } from "../../math/random.js";
import { rowOf, type SparseRow } from "../../math/sparse.js";
import { softmax } from "../../math/vector.js";
import { Graph } from "../layers/graph.js";
import { type Layers, layerSizes, mapLayers, type Network, passageLength, type Shape } from "../layers/shape.js";
import { Embedder } from "./embedder.js";
import type { NetworkOptions } from "./options.js";
import { allocateParameter, type Parameter } from "./parameter.js";

export const batchSize = 64;

/** A network's weights while they are learned. */
export class Trainer {
  readonly workspace: Workspace = new Workspace();
  readonly layers: Layers<Parameter>;
  readonly embedder: Embedder;
  readonly #shape: Shape;
  readonly #graph: Graph;
  readonly #data: TrainingSet;
  readonly #options: NetworkOptions;
  readonly #dropped: number;
  /** For each further corpus, what it adds to the output layer. Its habits end up here, and are thrown away. */
  readonly #corrections: { output: Parameter; bias: Parameter }[];
  /** For each symbol, its place among the distinct symbols of the batch, or -1. */
  readonly #places: Int32Array;
  #touchedRows = new Set<number>();
  #steps = 0;

  constructor(data: TrainingSet, options: NetworkOptions, random: Random) {
    const { encoder, dimensions, units, width, minCount } = options;
    this.#data = data;
    this.#options = options;
    this.#shape = { encoder, dimensions, units, width, classCount: data.classCount };
    const inputs = { input: width * dimensions, recurrent: units, output: 8 * units, marks: Infinity, bias: Infinity };
    this.layers = mapLayers(layerSizes(this.#shape), (size, name) =>
      allocateParameter(this.workspace, size, 1 / Math.sqrt(inputs[name]), random),
    );
    const capacity = batchSize * passageLength;
    this.embedder = new Embedder(this.workspace, data.rows, data.symbols, { dimensions, minCount, capacity }, random);
    this.#graph = new Graph(this.workspace, this.#shape, this.layers, batchSize);
    const corpora = data.sources?.reduce((last, source) => Math.max(last, source), 0) ?? 0;
    this.#corrections = Array.from({ length: corpora }, () => ({
      output: allocateParameter(this.workspace, this.layers.output.size, 0, random),
      bias: allocateParameter(this.workspace, data.classCount, 0, random),
    }));
    this.#dropped = this.workspace.allocate(2 * units);
    this.#places = new Int32Array(data.rows.columnCount).fill(-1);
  }

  /** Adds the gradient of a batch's weighted cross-entropy, and returns that loss. No row may be empty. */
  accumulate(rows: readonly number[], random: Random): number {
    const { kernels } = this.workspace;
    const { dimensions, dropout } = this.#options;
    const { inputs } = this.#graph;
    const { output } = this.embedder;
    const sequences = rows.map((row) => firstPassage(rowOf(this.#data.rows, row)));
    const starts = this.#graph.layOut(sequences);
    const { symbols, inputOffsets, outputOffsets } = this.#distinctSymbols(sequences, starts, random);
    const inputCount = this.#graph.batch.rows * dimensions;
    const seed = random.bits();

    this.embedder.forward(symbols, dropout, random.bits());
    inputOffsets.forEach((offset, i) => {
      kernels.addScaled(inputs.value + offset, output.value + outputOffsets[i], dimensions, 1);
    });
    kernels.dropout(inputs.value, inputCount, dropout, seed);
    this.#graph.forward();
    const loss = rows.reduce((total, row, post) => total + this.#outputLayer(row, post, random.bits()), 0);
    this.#graph.backward();
    kernels.dropout(inputs.gradient, inputCount, dropout, seed);
    inputOffsets.forEach((offset, i) => {
      kernels.addScaled(output.gradient + outputOffsets[i], inputs.gradient + offset, dimensions, 1);
    });
    this.#touchedRows = this.embedder.backward(symbols);
    return loss;
  }

  /** One step of Adam, at this share of the largest step size. */
  update(share: number): void {
    const { kernels } = this.workspace;
    const { learningRate, dimensions } = this.#options;
    const rate = (share * learningRate * Math.sqrt(1 - 0.999 ** ++this.#steps)) / (1 - 0.9 ** this.#steps);
    const corrections = this.#corrections.flatMap(({ output, bias }) => [output, bias]);
    for (const { value, stride } of [...Object.values(this.layers), this.embedder.projection, ...corrections]) {
      kernels.adam(value, stride, stride, rate);
    }
    const { value, stride } = this.embedder.learned;
    for (const offset of this.#touchedRows) kernels.adam(value + offset, stride, dimensions, rate);
  }

  finish(): Network {
    const layers = mapLayers(this.layers, ({ value, size }) => this.workspace.floats.slice(value, value + size));
    return { shape: this.#shape, embeddings: this.embedder.fold(), layers };
  }

  /** Each distinct symbol is embedded once; the offsets pair each token's input row with its symbol's embedding. */
  #distinctSymbols(
    sequences: readonly SparseRow[],
    starts: readonly number[],
    random: Random,
  ): Record<"symbols" | "inputOffsets" | "outputOffsets", number[]> {
    const { dimensions, symbolDropout } = this.#options;
    const [symbols, inputOffsets, outputOffsets]: number[][] = [[], [], []];
    sequences.forEach(({ indices }, post) => {
      for (let i = 0; i < indices.length; i++) {
        const symbol = this.#data.symbols && random.uniform() < symbolDropout ? 0 : indices[i];
        if (this.#places[symbol] < 0) this.#places[symbol] = symbols.push(symbol) - 1;
        inputOffsets.push((starts[post] + i) * dimensions);
        outputOffsets.push(this.#places[symbol] * dimensions);
      }
    });
    for (const symbol of symbols) this.#places[symbol] = -1;
    return { symbols, inputOffsets, outputOffsets };
  }

  /** The linear layer and the loss for one post, forward and back. */
  #outputLayer(row: number, post: number, seed: number): number {
    const { kernels, floats } = this.workspace;
    const { labels, scores: targets, weights, sources, classCount } = this.#data;
    const heads = sources?.[row] ? [this.layers, this.#corrections[sources[row] - 1]] : [this.layers];
    const count = 2 * this.#shape.units;
    const pooled = this.#graph.pooled.value + post * count;
    const ofPooled = this.#graph.pooled.gradient + post * count;
    floats.copyWithin(this.#dropped, pooled, pooled + count);
    kernels.dropout(this.#dropped, count, this.#options.dropout, seed);
    const scores = new Float64Array(classCount);
    for (const { output, bias } of heads) {
      for (let c = 0; c < classCount; c++) {
        scores[c] += floats[bias.value + c] + kernels.dot(output.value + c * count, this.#dropped, count);
      }
    }
    softmax(scores);
    this.workspace.clear(ofPooled, count);
    let loss = 0;
    for (let c = 0; c < classCount; c++) {
      const target = targets ? targets[row * classCount + c] : Number(c === labels[row]);
      const error = (weights[row] * (scores[c] - target)) / batchSize;
      loss -= (weights[row] * target * Math.log(scores[c] + Number.MIN_VALUE)) / batchSize;
      for (const { output, bias } of heads) {
        floats[bias.gradient + c] += error;
        kernels.addScaled(output.gradient + c * count, this.#dropped, count, error);
        kernels.addScaled(ofPooled, output.value + c * count, count, error);
      }
    }
    kernels.dropout(ofPooled, count, this.#options.dropout, seed);
    return loss;
  }
}

function firstPassage({ indices, values }: SparseRow): SparseRow {
  return { indices: indices.subarray(0, passageLength), values: values.subarray(0, passageLength) };
}
