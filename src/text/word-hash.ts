// A word is known by two independent 32-bit hashes, so looking it up makes no string.
// They are part of the model file's format, since a parser's weights are found by them.

const firstSeed = 0x811c9dc5 | 0;
const secondSeed = 5381;
const nextFirst = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);
const nextSecond = (hash: number, code: number): number => (Math.imul(hash, 0x2c9277b5) + code) | 0;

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
