import type { Workspace } from "../../../math/kernels.js";

/** Posts of one length that lie one after another, `stride` rows apart, with rows of zeros between them. */
export interface LengthGroup {
  readonly firstRow: number;
  readonly posts: number;
  readonly length: number;
  readonly stride: number;
}

export interface BatchLayout {
  readonly groups: readonly LengthGroup[];
  /** All rows, padding included. */
  readonly rows: number;
}

/** A tensor's address, and its gradient's. */
export interface Pair {
  readonly value: number;
  readonly gradient: number;
}

/** From the first layer's sums to one row of `units` values for each token. */
export interface SequenceLayer {
  readonly output: Pair;
  forward(batch: BatchLayout): void;
  /** From the output's gradient to the gradient of the sums. */
  backward(batch: BatchLayout): void;
}

export function allocatePair(workspace: Workspace, count: number): Pair {
  return { value: workspace.allocate(count), gradient: workspace.allocate(count) };
}

/** The first layer is the convolution; only its rectifier is left to do. */
export function convolution({ kernels }: Workspace, sums: Pair, units: number): SequenceLayer {
  return {
    output: sums,
    forward: ({ rows }) => kernels.rectify(sums.value, rows * units),
    backward: ({ rows }) => kernels.rectifyBackward(sums.gradient, sums.value, rows * units),
  };
}
