import { instantiate } from "../wasm.js";
import { binary } from "./kernels.generated.js";

/** SIMD loops over a workspace's memory, written in wasm/kernels. An address is an index into `Workspace.floats`. */
export interface Kernels {
  readonly memory: WebAssembly.Memory;
  /** C += A·B, for `columns` a multiple of 8. A's two strides allow a transposed A, and rows that overlap. */
  multiply(
    c: number,
    cStride: number,
    a: number,
    aRowStride: number,
    aColumnStride: number,
    b: number,
    bStride: number,
    rows: number,
    columns: number,
    depth: number,
  ): void;
  transpose(target: number, source: number, rows: number, columns: number): void;
  addScaled(target: number, source: number, count: number, factor: number): void;
  dot(left: number, right: number, count: number): number;
  /** Zeroes a share of the values and scales up the rest. The same seed drops the same places. */
  dropout(values: number, count: number, rate: number, seed: number): void;
  /** One step of Adam. The gradient, which it clears, and the two moments follow the weights, `stride` apart. */
  adam(weights: number, stride: number, count: number, rate: number): void;
  rectify(values: number, count: number): void;
  rectifyBackward(gradients: number, values: number, count: number): void;
  /** Each column's largest value, and then each column's mean. */
  pool(pooled: number, values: number, rows: number, width: number): void;
  poolBackward(gradients: number, values: number, pooled: number, ofPooled: number, rows: number, width: number): void;
  /** Turns one row of gates into activations, in place, and writes the cell and the hidden state. */
  lstmForward(gates: number, cell: number, cellBefore: number, hidden: number, units: number): void;
  /** `carried` brings the cell's gradient from the step after, and takes it to the step before. */
  lstmBackward(
    ofGates: number,
    gates: number,
    cell: number,
    cellBefore: number,
    ofHidden: number,
    carried: number,
    units: number,
  ): void;
  /**
   * Writes, as 16-bit integers, `factor` times the product of a row of 8-bit integers, at a byte address, and a matrix
   * of 16-bit ones. The matrix is stored by blocks of 32 columns; in a block, two rows at a time are interleaved.
   */
  multiplyIntegers(
    target: number,
    rowByte: number,
    matrix: number,
    pairs: number,
    columns: number,
    factor: number,
  ): void;
  /**
   * Adds to `pooled`, or with `isFirst` writes there, `factor` times what `rectify` and `pool` give for a convolution of
   * width 3. `tokens` holds two addresses for each of `count + 2` tokens, the first and last being padding: of its
   * symbol's three shares, and of its marks' share.
   */
  convolveTable(pooled: number, tokens: number, count: number, units: number, factor: number, isFirst: 0 | 1): void;
}

const pageBytes = 0x10000;

/** The kernels, with a memory of their own. */
export class Workspace {
  readonly kernels: Kernels = instantiate(binary);
  /** Views of the whole memory. `allocate` replaces them. */
  floats: Float32Array = new Float32Array();
  integers: Int32Array = new Int32Array();
  #used = 256;

  /** The address of `count` zeros, on a cache line of their own. */
  allocate(count: number): number {
    const { memory } = this.kernels;
    const address = this.#used;
    this.#used += Math.ceil(count / 16) * 16;
    const missing = this.#used * 4 - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / pageBytes));
    this.floats = new Float32Array(memory.buffer);
    this.integers = new Int32Array(memory.buffer);
    return address;
  }

  /** The address of a copy of `values`. */
  store(values: ArrayLike<number>): number {
    const address = this.allocate(values.length);
    this.floats.set(values, address);
    return address;
  }

  clear(address: number, count: number): void {
    this.floats.fill(0, address, address + count);
  }
}
