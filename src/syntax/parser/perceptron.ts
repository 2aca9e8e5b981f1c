// The averaged perceptron (Collins 2002) over hashed features. A feature's weights for the classes lie side by side,
// from the place that its hash names; so a model has a fixed size and no dictionary.

/** The hashes of one decision's features. */
export class Features {
  readonly hashes: Int32Array = new Int32Array(128);
  count = 0;

  clear(): this {
    this.count = 0;
    return this;
  }

  /** Adds the conjunction of some values. Features are told apart by the order in which they are added. */
  add(first = 0, second = 0, third = 0, fourth = 0): void {
    this.hashes[this.count] = mix(mix(mix(mix(mix(1, this.count), first), second), third), fourth);
    this.count++;
  }
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (product >>> 13);
}

/** Writes each class's score into `out`. The number of weights is a power of two. */
export function scoreClasses(
  weights: Int8Array | Int32Array,
  { hashes, count }: Features,
  out: Int32Array,
): Int32Array {
  const mask = weights.length - 1;
  out.fill(0);
  for (let n = 0; n < count; n++) {
    for (let c = 0; c < out.length; c++) out[c] += weights[(hashes[n] + c) & mask];
  }
  return out;
}

export class Perceptron {
  readonly weights: Int32Array;
  /** Each change times the step that made it, from which the average follows. */
  readonly #timed: Float64Array;
  #step = 1;

  constructor(bits: number) {
    this.weights = new Int32Array(2 ** bits);
    this.#timed = new Float64Array(2 ** bits);
  }

  learn({ hashes, count }: Features, right: number, guess: number): void {
    this.#step++;
    if (right === guess) return;
    const mask = this.weights.length - 1;
    for (let n = 0; n < count; n++) {
      const [up, down] = [(hashes[n] + right) & mask, (hashes[n] + guess) & mask];
      this.weights[up]++;
      this.weights[down]--;
      this.#timed[up] += this.#step;
      this.#timed[down] -= this.#step;
    }
  }

  /** The mean of the weights over all steps, in 8 bits. */
  averaged(): Int8Array {
    const means = this.#timed.map((timed, index) => this.weights[index] - timed / this.#step);
    const largest = means.reduce((most, mean) => Math.max(most, Math.abs(mean)), 1);
    return new Int8Array(means.map((mean) => Math.round((127 * mean) / largest)));
  }
}
