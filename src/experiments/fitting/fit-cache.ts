import { sum } from "../../math/vector.js";
import type { Cache } from "../../pipeline/labelled-set.js";

/** The bytes that the cache keeps beside what the last fit used. */
const capacity = 128 * 2 ** 20;

/** About what plain data takes in memory. A typed array costs 200 bytes beside its numbers. */
function bytesOf(value: unknown): number {
  if (ArrayBuffer.isView(value)) return 200 + value.byteLength;
  if (typeof value === "string") return 24 + value.length;
  return typeof value === "object" && value !== null ? 16 + sum(Object.values(value).map(bytesOf)) : 8;
}

/** Keeps what fits have made for the next ones, and forgets the least recently used first. */
export class FitCache {
  readonly #items = new Map<string, { readonly value: unknown; readonly bytes: number }>();
  #bytes = 0;
  #inUse = new Set<string>();

  /** The cache of the posts with this name. */
  of(...posts: readonly unknown[]): Cache {
    return (key, make) => this.#get(JSON.stringify([posts, key]), make);
  }

  async #get<Value>(key: string, make: () => Value | Promise<Value>): Promise<Value> {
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
  evict(): void {
    for (const [key, { bytes }] of this.#items) {
      if (this.#bytes <= capacity || this.#inUse.has(key)) break;
      this.#items.delete(key);
      this.#bytes -= bytes;
    }
    this.#inUse = new Set();
  }
}
