import { Mark } from "./scope.js";
import type { Token } from "./tokenize.js";
import { checkOf, hashOf } from "./word-hash.js";

const longestWord = 64;

/** Finds a token's form and, failing that, the word that it stretches: "gooood" is "good", "happyyy" is "happy". */
export function findForm({ form, text, marks }: Token, find: (word: string) => number): number {
  const found = find(form);
  if (found >= 0 || (marks & Mark.elongated) === 0 || form.length > longestWord) return found;
  const typed = text.toLowerCase().replace(/^#/, "");
  const single = find(typed.replace(/(.)\1{2,}/g, "$1"));
  // "goooodddd" needs one of its runs double and the other single.
  return single >= 0 ? single : find(form.replace(/(.)\1$/, "$1"));
}

/**
 * Gives the position of a word among `words`, which has one a line, or -1. Of equal words, the last counts.
 * Unlike a Map, a flat table of hashes needs no string for each of some 200,000 words.
 */
export function wordFinder(words: string, count: number): (word: string) => number {
  const bits = Math.ceil(Math.log2(count * 1.25 + 4));
  // Four numbers a slot, so that none straddles a cache line: both hashes and the position plus one.
  const slots = new Int32Array(4 << bits);
  function slotOf(hash: number, check: number): number {
    // Fibonacci hashing: the product has every bit mixed into its high ones.
    let slot = (Math.imul(hash, 0x9e3779b1) >>> (32 - bits)) << 2;
    while (slots[slot + 2] !== 0 && (slots[slot] !== hash || slots[slot + 1] !== check)) {
      slot = (slot + 4) & (slots.length - 1);
    }
    return slot;
  }
  for (let index = 0, start = 0; index < count; index++) {
    const lineBreak = words.indexOf("\n", start);
    const end = lineBreak < 0 ? words.length : lineBreak;
    const hash = hashOf(words, start, end);
    const check = checkOf(words, start, end);
    const slot = slotOf(hash, check);
    slots[slot] = hash;
    slots[slot + 1] = check;
    slots[slot + 2] = index + 1;
    start = end + 1;
  }
  return (word) => slots[slotOf(hashOf(word), checkOf(word)) + 2] - 1;
}
