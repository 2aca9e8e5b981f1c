import { Workspace } from "../../math/kernels.js";
import { softmax } from "../../math/vector.js";
import { markBits, type Network, passageCount, passageStart } from "./shape.js";

/** Shares are 16-bit integers with this many steps to 1, few enough for a passage's sum to fit in 16 bits too. */
const fixedPoint = 128;

/** Whether a `ShareTable` can run a network. */
export function hasShares({ shape }: Network): boolean {
  return shape.encoder === "convolution" && shape.width === 3 && shape.units % 32 === 0;
}

/**
 * A convolution without multiplying. What a symbol adds to the three windows that it lies in depends on the symbol
 * alone, so these shares are worked out when it is first needed, and kept.
 */
export class ShareTable {
  readonly #workspace = new Workspace();
  readonly #network: Network;
  readonly #addresses: Int32Array;
  readonly #embeddings: number;
  readonly #taps: { readonly address: number; readonly factor: number };
  readonly #output: number;
  readonly #pooled: number;
  readonly #markShares: number;
  /** The shares of the padding around a passage, all zero. */
  readonly #padding: number;
  #nextShares: number;
  #sequence: Int32Array = new Int32Array();

  constructor(network: Network) {
    const workspace = this.#workspace;
    const { shape, embeddings, layers } = network;
    const { units, dimensions } = shape;
    this.#network = network;
    this.#addresses = new Int32Array(embeddings.values.length / dimensions);
    this.#embeddings = this.#storeBytes(embeddings.values);
    const { weights, factor } = integerTaps(network);
    this.#taps = { address: this.#storeBytes(weights), factor };
    this.#markShares = this.#storeBytes(markShares(network));
    this.#output = workspace.store(layers.output);
    this.#pooled = workspace.allocate(2 * units);
    this.#padding = workspace.allocate((3 * units) / 2);
    // Room for every symbol. The system gives memory only to the pages that are written.
    this.#nextShares = workspace.allocate((this.#addresses.length * 3 * units) / 2);
  }

  /** The address of a symbol's shares. It is even. */
  sharesOf(symbol: number): number {
    if (this.#addresses[symbol] === 0) {
      const { units, dimensions } = this.#network.shape;
      const embedding = 4 * this.#embeddings + symbol * dimensions;
      this.#workspace.kernels.multiplyIntegers(
        this.#nextShares,
        embedding,
        this.#taps.address,
        dimensions / 2,
        3 * units,
        this.#taps.factor,
      );
      this.#addresses[symbol] = this.#nextShares;
      this.#nextShares += (3 * units) / 2;
    }
    return this.#addresses[symbol];
  }

  /** The address of the share of some marks. */
  marksShare(marks: number): number {
    return this.#markShares + marks * (this.#network.shape.units >> 1);
  }

  /** Where to write a sequence of at most `length` symbols: from index 2 on, each one's shares and its marks' share. */
  sequence(length: number): Int32Array {
    if (2 * length + 4 > this.#sequence.length) {
      const size = 4 * length + 1024;
      const address = this.#workspace.allocate(size);
      this.#sequence = this.#workspace.integers.subarray(address, address + size);
    }
    return this.#sequence;
  }

  /** Scores the first `length` symbols that were written. */
  score(length: number, out: Float64Array): void {
    const { kernels } = this.#workspace;
    const { units } = this.#network.shape;
    const { bias } = this.#network.layers;
    const sequence = this.#sequence;
    const address = sequence.byteOffset >> 2;
    const passages = Math.max(1, passageCount(length));
    for (let passage = 0, from = 0; passage < passages; passage++) {
      const to = passage + 1 === passages ? length : passageStart(passage + 1, length);
      const next = sequence[2 * to + 2];
      sequence[2 * from] = sequence[2 * to + 2] = this.#padding;
      kernels.convolveTable(
        this.#pooled,
        address + 2 * from,
        to - from,
        units,
        1 / (fixedPoint * passages),
        passage === 0 ? 1 : 0,
      );
      sequence[2 * to + 2] = next;
      from = to;
    }
    for (let c = 0; c < out.length; c++)
      out[c] = bias[c] + kernels.dot(this.#output + c * 2 * units, this.#pooled, 2 * units);
    softmax(out);
  }

  #storeBytes({ buffer, byteOffset, byteLength }: Int8Array | Int16Array): number {
    const address = this.#workspace.allocate(byteLength / 4);
    new Uint8Array(this.#workspace.floats.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), 4 * address);
    return address;
  }
}

/** The first layer for `multiplyIntegers`, with the embeddings' scales multiplied in and the three taps side by side. */
function integerTaps({ shape: { dimensions, units }, embeddings, layers }: Network): {
  weights: Int16Array;
  factor: number;
} {
  const exact = new Float32Array(layers.input.length).map((_, index) => {
    const block = Math.floor(index / (32 * dimensions));
    const column = 32 * block + ((index >> 1) % 32);
    const dimension = 2 * ((index >> 6) % (dimensions / 2)) + (index & 1);
    return (
      embeddings.scales[dimension] *
      layers.input[(Math.floor(column / units) * dimensions + dimension) * units + (column % units)]
    );
  });
  const step = exact.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-12) / 30_000;
  return { weights: new Int16Array(exact.map((value) => Math.round(value / step))), factor: step * fixedPoint };
}

/** For each combination of marks: the bias, plus the row of each mark. */
function markShares({ shape: { units }, layers }: Network): Int16Array {
  return new Int16Array(units << markBits).map((_, index) => {
    const [marks, unit] = [Math.floor(index / units), index % units];
    let sum = layers.marks[unit];
    for (let bit = 0; bit < markBits; bit++) sum += ((marks >> bit) & 1) * layers.marks[(bit + 1) * units + unit];
    return Math.round(sum * fixedPoint);
  });
}
