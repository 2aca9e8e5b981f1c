import { Random } from "./random.js";

export interface SampleSize {
  readonly posts: number;
  readonly characters: number;
}

/** A string that was cut from a larger one keeps all of that alive. This one is cut from a new string of its own size. */
export const detached = (text: string): string => ` ${text}`.slice(1);

/**
 * A uniform sample of a stream, bounded in posts and in characters. Each post draws a random key and the smallest keys
 * stay, so the start of the sample is a uniform sample too.
 */
export class Reservoir<Item extends { readonly text: string }> {
  readonly #random: Random;
  readonly #entries: { readonly key: number; readonly item: Item }[] = [];
  #characters = 0;
  #threshold = 1;

  /** `keep` makes the copy of an item that is kept. */
  constructor(
    seed: number,
    readonly most: SampleSize,
    readonly keep: (item: Item) => Item,
  ) {
    this.#random = new Random(seed);
  }

  offer(item: Item): void {
    const key = this.#random.uniform();
    if (key >= this.#threshold) return;
    this.#entries.push({ key, item: this.keep(item) });
    this.#characters += item.text.length;
    if (this.#entries.length > 1.25 * this.most.posts || this.#characters > 1.25 * this.most.characters) this.#trim();
  }

  /** The sample, in random order. */
  items(): Item[] {
    this.#trim();
    return this.#entries.map(({ item }) => item);
  }

  #trim(): void {
    const entries = this.#entries.sort((a, b) => a.key - b.key);
    while (entries.length > this.most.posts || this.#characters > this.most.characters) {
      const { key, item } = entries[entries.length - 1];
      entries.length--;
      this.#threshold = key;
      this.#characters -= item.text.length;
    }
  }
}
