// A word is known by two independent 32-bit hashes, so looking it up makes no string.
// They are part of the model file's format, since a parser's weights are found by them.

export const firstSeed = 0x811c9dc5 | 0;
export const secondSeed = 5381;
export const nextFirst = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);
export const nextSecond = (hash: number, code: number): number => (Math.imul(hash, 0x2c9277b5) + code) | 0;

/** Fibonacci hashing: multiplying by it mixes every bit into the high ones. */
const spread = 0x9e3779b1 | 0;

/** Maps words to numbers by their hashes, in one flat table with open addressing. */
export class WordTable {
  /** Four numbers a slot, so that none straddles a cache line: both hashes and the value plus one. */
  readonly #slots: Int32Array;
  readonly #shift: number;

  constructor(capacity: number) {
    const bits = Math.ceil(Math.log2(capacity * 1.25 + 4));
    this.#slots = new Int32Array(4 << bits);
    this.#shift = 32 - bits;
  }

  /** Gives `value` to the word that `text` has from `start` up to `end`. */
  set(value: number, text: string, start = 0, end: number = text.length): void {
    let first = firstSeed;
    let second = secondSeed;
    for (let i = start; i < end; i++) {
      first = nextFirst(first, text.charCodeAt(i));
      second = nextSecond(second, text.charCodeAt(i));
    }
    const slot = this.#slotOf(first, second);
    this.#slots[slot] = first;
    this.#slots[slot + 1] = second;
    this.#slots[slot + 2] = value + 1;
  }

  /** The value of the word with these hashes, or -1. */
  find(first: number, second: number): number {
    return this.#slots[this.#slotOf(first, second) + 2] - 1;
  }

  /** `find` for `count` pairs of hashes that lie `stride` apart, from `offset` on. */
  findAll(hashes: Int32Array, offset: number, stride: number, count: number, out: Int32Array): void {
    const slots = this.#slots;
    const shift = this.#shift;
    // A first pass without branches lets the processor fetch all the slots at once. Most of the time is that wait.
    for (let i = 0, at = offset; i < count; i++, at += stride) {
      const slot = (Math.imul(hashes[at], spread) >>> shift) << 2;
      const mismatch = (slots[slot] ^ hashes[at]) | (slots[slot + 1] ^ hashes[at + 1]);
      out[i] = (slots[slot + 2] - 1) | ((mismatch | (~mismatch + 1)) >> 31);
    }
    for (let i = 0, at = offset; i < count; i++, at += stride)
      if (out[i] < 0) out[i] = this.find(hashes[at], hashes[at + 1]);
  }

  get(word: string): number {
    return this.find(...hashesOf(word));
  }

  #slotOf(first: number, second: number): number {
    const slots = this.#slots;
    let slot = (Math.imul(first, spread) >>> this.#shift) << 2;
    while (slots[slot + 2] !== 0 && (slots[slot] !== first || slots[slot + 1] !== second)) {
      slot = (slot + 4) & (slots.length - 1);
    }
    return slot;
  }
}

export function hashesOf(word: string): [first: number, second: number] {
  let first = firstSeed;
  let second = secondSeed;
  for (let i = 0; i < word.length; i++) {
    first = nextFirst(first, word.charCodeAt(i));
    second = nextSecond(second, word.charCodeAt(i));
  }
  return [first, second];
}
