import { checkOf, hashOf } from "../../text/word-hash.js";

/** 52 bits that stand for a text or a part of it, and never 0. Of a million, two are alike once in 9,000 runs. */
export function fingerprint(text: string, start = 0, end: number = text.length): number {
  return (hashOf(text, start, end) >>> 0) * 2 ** 20 + (checkOf(text, start, end) >>> 12) + 1;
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
