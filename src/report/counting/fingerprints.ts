export const joinHashes = (first: number, second: number): number => (first >>> 0) * 2 ** 20 + (second >>> 12) + 1;

/**
 * 52 bits that stand for a text however it is spaced, and never 0. Of a million, two are alike once in 9,000 runs. The
 * sum of two stands for both.
 */
export function fingerprint(text: string): number {
  let first = 0x811c9dc5 | 0;
  let second = 5381;
  let gap = 0;
  for (let at = 0, hasBegun = false; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= 32 || code === 0xa0) {
      if (hasBegun) gap = 2 ** 16;
      continue;
    }
    first = Math.imul(first ^ code ^ gap, 0x01000193);
    second = Math.imul(second + code + gap, 0x2c9277b5);
    gap = 0;
    hasBegun = true;
  }
  return joinHashes(first, second);
}

/** A set of fingerprints, at about 16 bytes each where a `Set` takes 50. */
export class Fingerprints {
  #slots = new Float64Array(1024);
  #size = 0;

  has(print: number): boolean {
    return this.#slots[this.#slotOf(print)] !== 0;
  }

  /** Gives whether it was there already. */
  add(print: number): boolean {
    const slot = this.#slotOf(print);
    if (this.#slots[slot] !== 0) return true;
    this.#slots[slot] = print;
    if (++this.#size > 0.75 * this.#slots.length) {
      const old = this.#slots;
      this.#slots = new Float64Array(2 * old.length);
      for (const each of old) if (each !== 0) this.#slots[this.#slotOf(each)] = each;
    }
    return false;
  }

  #slotOf(print: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = ((print / 2 ** 26) ^ print) & mask;
    while (slots[slot] !== 0 && slots[slot] !== print) slot = (slot + 1) & mask;
    return slot;
  }
}
