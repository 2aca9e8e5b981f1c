import { Arena } from "../wasm.js";
import { binary } from "./kernels.generated.js";

/** SIMD loops over a workspace's memory, written in wasm/kernels. An address is an index into `Workspace.floats`. */
export interface Kernels {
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
  /** Writes the state that follows `before`, given one row of sums: the update gates, and then the candidates. */
  gruForward(sums: number, before: number, state: number, units: number): void;
  /** Writes the gradient of the sums, and adds to that of the state before what passes the gates. */
  gruBackward(ofSums: number, sums: number, before: number, ofState: number, ofBefore: number, units: number): void;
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
}

/** The kernels, with a memory of their own. */
export class Workspace extends Arena<Kernels> {
  readonly kernels: Kernels = this.exports;

  constructor() {
    super(binary);
  }

  clear(address: number, count: number): void {
    this.floats.fill(0, address, address + count);
  }
}
