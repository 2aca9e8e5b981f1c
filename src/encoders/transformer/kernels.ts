import { fromBase64 } from "../../base64.js";
import { binary as plain } from "./plain.generated.js";
import { binary as relaxed } from "./relaxed.generated.js";

/** SIMD loops, written in wasm/transformer. An address is an index into the arena's floats. */
export interface Kernels {
  /** Lays out a matrix of bytes for `multiply`, and writes the sum of each of its rows. */
  arrange(weights: number, totals: number, source: number, outputs: number, inputs: number): void;
  /** Scales each row by `factors`, turns it, and rounds it to 128 levels. `ranges` gets its least value and its step. */
  quantise(
    levels: number,
    ranges: number,
    source: number,
    factors: number,
    rows: number,
    width: number,
    scratch: number,
  ): void;
  /** Applies a layer to quantised rows, in fours. The layer's biases and the totals of `arrange` follow its `scales`. */
  multiply(
    target: number,
    levels: number,
    ranges: number,
    weights: number,
    scales: number,
    rows: number,
    outputs: number,
    inputs: number,
    scratch: number,
  ): void;
  /** Self-attention within one window. A row of `source` has the queries, the keys and the values. */
  attend(target: number, source: number, rows: number, width: number, scratch: number): void;
  /** Layer normalisation of the sum, in place. At `norm` are the gains, and then the biases. */
  addAndNormalise(states: number, addends: number, norm: number, rows: number, width: number): void;
  gelu(values: number, count: number): void;
}

/** The quicker of the two builds that this engine can run. They give the same bits. */
export function quickestBinary(): string {
  return typeof WebAssembly === "object" && WebAssembly.validate(fromBase64(relaxed)) ? relaxed : plain;
}
