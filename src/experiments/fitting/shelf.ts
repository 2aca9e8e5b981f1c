/** The bytes that a shelf keeps beside what the last fit used. */
const capacity = 128 * 2 ** 20;

/** Keeps what fits have made for the next ones, and forgets the longest unused first. */
export class Shelf {
  readonly #items = new Map<string, { readonly value: unknown; readonly bytes: number }>();
  #bytes = 0;
  #inUse = new Set<string>();

  async take<Value>(
    name: readonly unknown[],
    make: () => Promise<Value>,
    bytesOf: (value: Value) => number,
  ): Promise<Value> {
    const key = JSON.stringify(name);
    let item = this.#items.get(key);
    if (item === undefined) {
      const value = await make();
      item = { value, bytes: bytesOf(value) };
      this.#bytes += item.bytes;
    }
    this.#items.delete(key);
    this.#items.set(key, item);
    this.#inUse.add(key);
    return item.value as Value;
  }

  /** Called after each fit. What that fit used stays, however large, since the next one is likely to need it. */
  tidy(): void {
    for (const [key, { bytes }] of this.#items) {
      if (this.#bytes <= capacity || this.#inUse.has(key)) break;
      this.#items.delete(key);
      this.#bytes -= bytes;
    }
    this.#inUse = new Set();
  }
}
