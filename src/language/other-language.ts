// wasm/text/language.ts weighs the words that the scanner has left. recipes/tables/language.ts makes the weights.
import { fromBase64 } from "../base64.js";
import type { TextModule } from "../text/text-module.js";
import stored from "./weights.json" with { type: "json" };

export const slotBits = 15;
/** Weights are stored in these parts of a logit. */
export const weightsInLogit = 40;
/** No word says more than this, in logits: any post may borrow one. */
export const mostOfWord = 5;

/** The cheap test that comes first: a text with over three known words in four is English. */
export const mayBeForeign = (words: number, knownWords: number): boolean => words > 0 && 4 * knownWords <= 3 * words;

// In logits. Both were chosen on held-out posts.
const enough = 2.5;
const shortestPassage = 6;
/** A translation weighs at least this share of its original. */
const translation = 0.2;

/**
 * Gives a test of whether one of the texts that a module scanned last is in another language than English. One that
 * comes with its translation is not.
 */
export function languageTest(module: TextModule): (index: number) => boolean {
  const { exports } = module;
  exports.useLanguageWeights(4 * module.store(fromBase64(stored)), false);
  return (index) => {
    const total = exports.foreignEvidence(index);
    if (total <= enough) return false;
    const passage: number = exports.englishPassage.value;
    return passage < Math.max(shortestPassage, translation * (total + passage));
  };
}
