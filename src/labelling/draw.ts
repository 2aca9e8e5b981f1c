import { Random } from "../math/random.js";
import { copyKey } from "../pipeline/labelled-set.js";
import { Document } from "../text/document.js";
import { checkOf, hashOf } from "../text/word-hash.js";
import { identityOf, type PlainPost } from "./protocol.js";

/** Choosing looks at this many posts at the start of the order. */
export const headSize = 12_000;
/** One post in this many is drawn at random, up to `mostRandom` of them. */
export const randomEvery = 4;
const mostRandom = 2000;

export const copyKeyOf = ({ text }: PlainPost): string => copyKey(new Document(text));

/**
 * The first `size` posts of a random order, in memory that does not grow with the stream. A post's place depends only
 * on itself and the seed, so posts that are added or removed leave the others' order as it was. A repeated post counts
 * once, and an empty one not at all.
 */
export async function drawOrder(
  batches: AsyncIterable<readonly PlainPost[]> | Iterable<readonly PlainPost[]>,
  seed: number,
  size = Number.POSITIVE_INFINITY,
): Promise<PlainPost[]> {
  let kept = new Map<string, { key: number; post: PlainPost }>();
  let threshold = 1;
  const first = () => [...kept].sort(([, a], [, b]) => a.key - b.key).slice(0, size);
  for await (const posts of batches) {
    for (const { id, text } of posts) {
      const key = new Random(hashOf(text) ^ checkOf(id), seed).uniform();
      if (key > threshold || text.trim() === "") continue;
      // A string that was cut from a larger one keeps all of that alive, and one that has been through UTF-8 does not.
      const post = { id: Buffer.from(id).toString(), text: Buffer.from(text).toString() };
      kept.set(identityOf(post), { key, post });
      if (kept.size < 2 * size) continue;
      const trimmed = first();
      [kept, threshold] = [new Map(trimmed), trimmed[size - 1][1].key];
    }
  }
  return first().map(([, { post }]) => post);
}

export interface Division {
  /** The start of the order, set aside to measure with. Any start of it is a random sample of all posts. */
  readonly random: readonly PlainPost[];
  /** Their copies are not trained on either. */
  readonly randomKeys: ReadonlySet<string>;
  /** Posts to choose from, no two of them copies. */
  readonly candidates: readonly PlainPost[];
}

/** Divides the start of an order. Fewer posts are set aside if there would not be `needed` candidates. */
export function divide(order: readonly PlainPost[], needed = 0): Division {
  const head = order.slice(0, headSize + needed);
  const keys = head.map(copyKeyOf);
  const distinct = new Set(keys).size;
  const mostKeys = Math.min(Math.floor(distinct / randomEvery), distinct - needed);
  const randomKeys = new Set<string>();
  let count = 0;
  while (randomKeys.size < mostKeys && count < mostRandom) randomKeys.add(keys[count++]);
  const seen = new Set(randomKeys);
  const candidates = head.filter((_, index) => !seen.has(keys[index]) && seen.add(keys[index]));
  return { random: head.slice(0, count), randomKeys, candidates };
}
