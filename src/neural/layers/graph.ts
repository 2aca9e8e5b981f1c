import type { Workspace } from "../../math/kernels.js";
import type { SparseRow } from "../../math/sparse.js";
import {
  allocatePair,
  type Batch,
  bidirectionalLstm,
  convolution,
  type Encoder,
  type Group,
  type Pair,
} from "./encoders.js";
import { firstLayerSize, type Layers, markBits, markColumns, passageLength, type Shape } from "./shape.js";

/** The way from the embeddings of a batch of posts to their pooled values, and back. */
export class Graph {
  /** One embedding a row. `layOut` says in which row each post starts; the caller fills them in. */
  readonly inputs: Pair;
  /** One row of `2 · units` values a post. */
  readonly pooled: Pair;
  batch: Batch = { groups: [], rows: 0 };
  readonly #workspace: Workspace;
  readonly #shape: Shape;
  readonly #layers: Layers<Pair>;
  readonly #padding: number;
  readonly #marks: number;
  readonly #sums: Pair;
  readonly #transposed: number;
  readonly #encoder: Encoder;

  constructor(workspace: Workspace, shape: Shape, layers: Layers<Pair>, maxPosts: number) {
    const { dimensions, units, width } = shape;
    this.#workspace = workspace;
    this.#shape = shape;
    this.#layers = layers;
    this.#padding = Math.max(1, width >> 1);
    const maxRows = maxPosts * (passageLength + this.#padding) + this.#padding;
    this.inputs = allocatePair(workspace, maxRows * dimensions);
    this.pooled = allocatePair(workspace, maxPosts * 2 * units);
    this.#marks = workspace.allocate(maxRows * markColumns);
    this.#sums = allocatePair(workspace, maxRows * firstLayerSize(shape));
    this.#transposed = workspace.allocate(width * dimensions * firstLayerSize(shape));
    this.#encoder =
      shape.encoder === "lstm"
        ? bidirectionalLstm(workspace, this.#sums, units, layers.recurrent, maxRows)
        : convolution(workspace, this.#sums, units);
  }

  /** Places sequences of 1 to `passageLength` symbols, and returns the first row of each. */
  layOut(sequences: readonly SparseRow[]): number[] {
    const groups: Group[] = [];
    let rows = this.#padding;
    const starts = sequences.map(({ indices: { length } }) => {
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
    sequences.forEach(({ values }, post) => {
      for (let i = 0, at = this.#marks + starts[post] * markColumns; i < values.length; i++, at += markColumns) {
        floats[at] = 1;
        for (let bit = 0; bit < markBits; bit++) floats[at + 1 + bit] = (values[i] >> bit) & 1;
      }
    });
    return starts;
  }

  forward(): void {
    const { kernels } = this.#workspace;
    const { dimensions, units, width } = this.#shape;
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
    this.#encoder.forward(this.batch);
    this.#forEachPost((pooled, row, length) => {
      kernels.pool(this.pooled.value + pooled, this.#encoder.output.value + row * units, length, units);
    });
  }

  /** From the gradient of `pooled` to that of `inputs`, adding to the gradients of the layers. */
  backward(): void {
    const { kernels } = this.#workspace;
    const { dimensions, units, width } = this.#shape;
    const { input, marks } = this.#layers;
    const { rows } = this.batch;
    const { output } = this.#encoder;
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
    });
    this.#encoder.backward(this.batch);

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
      for (let post = 0; post < posts; post++, offset += 2 * this.#shape.units)
        visit(offset, firstRow + post * stride, length);
    }
  }
}
