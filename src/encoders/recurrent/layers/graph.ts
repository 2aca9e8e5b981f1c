import type { Workspace } from "../../../math/kernels.js";
import { markBits, type TokenSequence } from "../token-sequence.js";
import { gru } from "./gru.js";
import {
  allocatePair,
  type BatchLayout,
  convolution,
  type LengthGroup,
  type Pair,
  type SequenceLayer,
} from "./layer.js";
import { bidirectionalLstm } from "./lstm.js";
import { firstLayerSize, type Layers, markColumns, passageLength, pooledSize, type Shape } from "./shape.js";

/** The way from the embeddings of a batch of posts to their pooled values, and back. */
export class Graph {
  /** One embedding a row. `layOut` says in which row each post starts; the caller fills them in. */
  readonly inputs: Pair;
  /** One row of `pooledSize` values a post. */
  readonly pooled: Pair;
  batch: BatchLayout = { groups: [], rows: 0 };
  readonly #workspace: Workspace;
  readonly #shape: Shape;
  readonly #layers: Layers<Pair>;
  readonly #padding: number;
  readonly #marks: number;
  readonly #sums: Pair;
  readonly #transposed: number;
  readonly #sequenceLayer: SequenceLayer;

  constructor(workspace: Workspace, shape: Shape, layers: Layers<Pair>, maxPosts: number) {
    const { dimensions, units, width } = shape;
    this.#workspace = workspace;
    this.#shape = shape;
    this.#layers = layers;
    this.#padding = Math.max(1, width >> 1);
    const maxRows = maxPosts * (passageLength + this.#padding) + this.#padding;
    this.inputs = allocatePair(workspace, maxRows * dimensions);
    this.pooled = allocatePair(workspace, maxPosts * pooledSize(shape));
    this.#marks = workspace.allocate(maxRows * markColumns);
    this.#sums = allocatePair(workspace, maxRows * firstLayerSize(shape));
    this.#transposed = workspace.allocate(width * dimensions * firstLayerSize(shape));
    this.#sequenceLayer = {
      convolution: () => convolution(workspace, this.#sums, units),
      lstm: () => bidirectionalLstm(workspace, this.#sums, units, layers.recurrent, maxRows),
      gru: () => gru(workspace, this.#sums, units, shape.feedback ?? units, layers.recurrent, maxRows),
    }[shape.encoder]();
  }

  /** Places sequences of 1 to `passageLength` tokens, and returns the first row of each. */
  layOut(sequences: readonly TokenSequence[]): number[] {
    const groups: LengthGroup[] = [];
    let rows = this.#padding;
    const starts = sequences.map(({ ids: { length } }) => {
      const stride = length + this.#padding;
      const last = groups.at(-1);
      if (last?.length === length) groups[groups.length - 1] = { ...last, posts: last.posts + 1 };
      else groups.push({ firstRow: rows, posts: 1, length, stride });
      rows += stride;
      return rows - stride;
    });
    this.batch = { groups, rows };
    this.#workspace.clear(this.inputs.value, rows * this.#shape.dimensions);
    this.#workspace.clear(this.#marks, rows * markColumns);
    const { floats } = this.#workspace;
    sequences.forEach(({ marks }, post) => {
      for (let i = 0, at = this.#marks + starts[post] * markColumns; i < marks.length; i++, at += markColumns) {
        floats[at] = 1;
        for (let bit = 0; bit < markBits; bit++) floats[at + 1 + bit] = (marks[i] >> bit) & 1;
      }
    });
    return starts;
  }

  forward(): void {
    const { kernels, floats } = this.#workspace;
    const { encoder, dimensions, units, width } = this.#shape;
    const { input, marks } = this.#layers;
    const { rows } = this.batch;
    const size = firstLayerSize(this.#shape);
    const sums = this.#sums.value;
    this.#workspace.clear(sums, rows * size);
    // A window of embeddings is a row of a matrix whose rows overlap.
    kernels.multiply(
      sums + (width >> 1) * size,
      size,
      this.inputs.value,
      dimensions,
      1,
      input.value,
      size,
      rows - width + 1,
      size,
      width * dimensions,
    );
    kernels.multiply(sums, size, this.#marks, markColumns, 1, marks.value, size, rows, size, markColumns);
    this.#sequenceLayer.forward(this.batch);
    this.#forEachPost((pooled, row, length) => {
      const [target, states] = [this.pooled.value + pooled, this.#sequenceLayer.output.value + row * units];
      kernels.pool(target, states, length, units);
      if (encoder === "gru")
        floats.copyWithin(target + 2 * units, states + (length - 1) * units, states + length * units);
    });
  }

  /** From the gradient of `pooled` to that of `inputs`, adding to the gradients of the layers. */
  backward(): void {
    const { kernels } = this.#workspace;
    const { encoder, dimensions, units, width } = this.#shape;
    const { input, marks } = this.#layers;
    const { rows } = this.batch;
    const { output } = this.#sequenceLayer;
    this.#workspace.clear(output.gradient, rows * units);
    this.#forEachPost((pooled, row, length) => {
      const { value, gradient } = this.pooled;
      kernels.poolBackward(
        output.gradient + row * units,
        output.value + row * units,
        value + pooled,
        gradient + pooled,
        length,
        units,
      );
      const ofLast = output.gradient + (row + length - 1) * units;
      if (encoder === "gru") kernels.addScaled(ofLast, gradient + pooled + 2 * units, units, 1);
    });
    this.#sequenceLayer.backward(this.batch);

    const size = firstLayerSize(this.#shape);
    const [window, windows] = [width * dimensions, rows - width + 1];
    const ofWindows = this.#sums.gradient + (width >> 1) * size;
    kernels.multiply(
      marks.gradient,
      size,
      this.#marks,
      1,
      markColumns,
      this.#sums.gradient,
      size,
      markColumns,
      size,
      rows,
    );
    kernels.multiply(input.gradient, size, this.inputs.value, 1, dimensions, ofWindows, size, window, size, windows);
    kernels.transpose(this.#transposed, input.value, window, size);
    this.#workspace.clear(this.inputs.gradient, rows * dimensions);
    kernels.multiply(
      this.inputs.gradient,
      dimensions,
      ofWindows,
      size,
      1,
      this.#transposed,
      window,
      windows,
      window,
      size,
    );
  }

  #forEachPost(visit: (pooledOffset: number, firstRow: number, length: number) => void): void {
    let offset = 0;
    for (const { firstRow, posts, length, stride } of this.batch.groups) {
      for (let post = 0; post < posts; post++, offset += pooledSize(this.#shape))
        visit(offset, firstRow + post * stride, length);
    }
  }
}
