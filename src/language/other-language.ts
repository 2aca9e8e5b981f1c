import { evidenceOf } from "./evidence.js";
import stored from "./weights.json" with { type: "json" };

/** The cheap test that comes first: a text with over three known words in four is English. */
export const mayBeForeign = (words: number, knownWords: number): boolean => words > 0 && 4 * knownWords <= 3 * words;

// In logits. Both were chosen on held-out posts.
const enough = 2.5;
const shortestPassage = 6;
/** A translation weighs at least this share of its original. */
const translation = 0.2;

let weights: Int8Array | undefined;

/** Whether a text is in another language than English. One that comes with its translation is not. */
export function isForeign(text: string): boolean {
  weights ??= Int8Array.from(atob(stored), (byte) => byte.charCodeAt(0));
  const { total, passage } = evidenceOf(text, weights);
  return total > enough && passage < Math.max(shortestPassage, translation * (total + passage));
}
