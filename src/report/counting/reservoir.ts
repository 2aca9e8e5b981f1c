import { Random } from "../../math/random.js";

const mostPosts = 50_000;
const mostCharacters = 6_000_000;

/**
 * A uniform sample of a stream, bounded in posts and in characters. Each post draws a random key and the smallest keys
 * stay, so the start of the sample is a uniform sample too.
 */
export class Reservoir<Item extends { readonly text: string }> {
  readonly #random: Random;
  readonly #entries: { readonly key: number; readonly item: Item }[] = [];
  #characters = 0;
  #threshold = 1;

  constructor(seed: number) {
    this.#random = new Random(seed);
  }

  offer(item: Item): void {
    const key = this.#random.uniform();
    if (key >= this.#threshold) return;
    // A string that was cut from a larger one keeps all of that alive, and a clone does not.
    this.#entries.push({ key, item: structuredClone(item) });
    this.#characters += item.text.length;
    if (this.#entries.length > 1.25 * mostPosts || this.#characters > 1.25 * mostCharacters) this.#trim();
  }

  /** The sample, in random order. */
  items(): Item[] {
    this.#trim();
    return this.#entries.map(({ item }) => item);
  }

  #trim(): void {
    const entries = this.#entries.sort((a, b) => a.key - b.key);
    while (entries.length > mostPosts || this.#characters > mostCharacters) {
      const { key, item } = entries[entries.length - 1];
      entries.length--;
      this.#threshold = key;
      this.#characters -= item.text.length;
    }
  }
}
