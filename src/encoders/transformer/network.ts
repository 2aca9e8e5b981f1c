import { Arena } from "../../wasm.js";
import { widened } from "./bfloat16.js";
import { type Kernels, quickestBinary } from "./kernels.js";
import { type Dense, type Norm, passRows, type Weights } from "./weights.js";

/** Where a `Dense` lies in the arena. */
interface PlacedDense {
  readonly weights: number;
  readonly scales: number;
  readonly factors: number;
  readonly outputs: number;
  readonly inputs: number;
}

/** Is called with a window's number and its last states, row after row, which hold only until it returns. */
export type StatesReader = (window: number, states: Float32Array) => void;

/** Runs a BERT on windows of pieces. Each row is quantised by itself, so no window's states depend on another's. */
export class Network {
  readonly width: number;
  /** The most pieces in a window. */
  readonly positions: number;
  readonly #weights: Weights;
  readonly #positionRows: Float32Array;
  readonly #arena: Arena<Kernels>;
  readonly #at: Record<"states" | "narrow" | "wide" | "levels" | "ranges" | "scratch", number>;
  readonly #norm: number;
  readonly #layers;

  constructor(weights: Weights, binary: string = quickestBinary()) {
    [this.positions, this.width] = weights.positions.shape;
    this.#weights = weights;
    this.#positionRows = widened(weights.positions.values);
    const arena = new Arena<Kernels>(binary);
    this.#arena = arena;
    const widest = Math.max(3 * this.width, weights.layers[0].expansion.bias.length);
    this.#at = {
      states: arena.allocate(passRows * this.width),
      narrow: arena.allocate(passRows * this.width),
      // At first it holds each matrix on its way in, at four weights a float.
      wide: arena.allocate(Math.max(passRows, this.width / 4) * widest),
      levels: arena.allocate((passRows * widest) / 2),
      ranges: arena.allocate(2 * passRows),
      scratch: arena.allocate(4 * widest),
    };
    this.#norm = this.#placeNorm(weights.norm);
    this.#layers = weights.layers.map((layer) => ({
      attention: this.#placeDense(layer.attention),
      projection: this.#placeDense(layer.projection),
      attentionNorm: this.#placeNorm(layer.attentionNorm),
      expansion: this.#placeDense(layer.expansion),
      contraction: this.#placeDense(layer.contraction),
      outputNorm: this.#placeNorm(layer.outputNorm),
    }));
  }

  /** Takes the ids of each window's pieces. */
  run(windows: readonly (readonly number[])[], read: StatesReader): void {
    for (let first = 0; first < windows.length; ) {
      const starts = [0];
      for (let next = first; next < windows.length; next++) {
        const start = starts[next - first];
        if (start + windows[next].length > passRows) break;
        this.#embed(windows[next], start);
        starts.push(start + windows[next].length);
      }
      this.#pass(starts);
      const rowAt = (row: number): number => this.#at.states + row * this.width;
      for (let i = 1; i < starts.length; i++) {
        read(first++, this.#arena.floats.subarray(rowAt(starts[i - 1]), rowAt(starts[i])));
      }
    }
  }

  /** Writes the pieces' rows into `states`, and their positions' into `narrow`. */
  #embed(ids: readonly number[], firstRow: number): void {
    const { table, tableScales } = this.#weights;
    const [{ floats }, { values }, bytes] = [this.#arena, table, this.width / 2];
    let target = this.#at.states + firstRow * this.width;
    for (const id of ids) {
      const scale = tableScales[id];
      for (let i = id * bytes; i < (id + 1) * bytes; i++) {
        floats[target++] = ((values[i] & 15) - 7.5) * scale;
        floats[target++] = ((values[i] >> 4) - 7.5) * scale;
      }
    }
    floats.set(this.#positionRows.subarray(0, ids.length * this.width), this.#at.narrow + firstRow * this.width);
  }

  /** `starts` has the first row of each window, and then the number of rows. */
  #pass(starts: readonly number[]): void {
    const [kernels, width, rows] = [this.#arena.exports, this.width, starts[starts.length - 1]];
    const { states, narrow, wide, levels, ranges, scratch } = this.#at;
    function apply({ weights, scales, factors, outputs, inputs }: PlacedDense, source: number, target: number): void {
      kernels.quantise(levels, ranges, source, factors, rows, inputs, scratch);
      kernels.multiply(target, levels, ranges, weights, scales, rows, outputs, inputs, scratch);
    }
    kernels.addAndNormalise(states, narrow, this.#norm, rows, width);
    for (const layer of this.#layers) {
      apply(layer.attention, states, wide);
      for (let i = 0; i + 1 < starts.length; i++) {
        kernels.attend(
          narrow + starts[i] * width,
          wide + starts[i] * 3 * width,
          starts[i + 1] - starts[i],
          width,
          scratch,
        );
      }
      apply(layer.projection, narrow, narrow);
      kernels.addAndNormalise(states, narrow, layer.attentionNorm, rows, width);
      apply(layer.expansion, states, wide);
      kernels.gelu(wide, rows * layer.expansion.outputs);
      apply(layer.contraction, wide, narrow);
      kernels.addAndNormalise(states, narrow, layer.outputNorm, rows, width);
    }
  }

  #placeNorm({ gain, bias }: Norm): number {
    const address = this.#arena.store(gain);
    this.#arena.store(bias);
    return address;
  }

  #placeDense(dense: Dense): PlacedDense {
    const arena = this.#arena;
    const [outputs, inputs] = dense.weights.shape;
    const weights = arena.allocate((outputs * inputs) / 4);
    // These three follow one another, as each is whole cache lines long.
    const [scales, , totals] = [arena.store(widened(dense.scales)), arena.store(dense.bias), arena.allocate(outputs)];
    new Int8Array(arena.floats.buffer).set(dense.weights.values, 4 * this.#at.wide);
    arena.exports.arrange(weights, totals, this.#at.wide, outputs, inputs);
    return { weights, scales, factors: arena.store(widened(dense.factors)), outputs, inputs };
  }
}
