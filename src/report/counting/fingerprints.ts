import { checkOf, hashOf } from "../../text/word-hash.js";

/** 52 bits that stand for a text, and never 0. A million posts have one pair alike in some ten thousand runs. */
export const fingerprint = (text: string): number => (hashOf(text) >>> 0) * 2 ** 20 + (checkOf(text) >>> 12) + 1;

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
