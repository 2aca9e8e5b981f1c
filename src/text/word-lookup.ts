import { Mark } from "./scope.js";
import type { Token } from "./tokenize.js";
import { WordTable } from "./word-hash.js";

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

/** Gives the position of a word among `words`, which has one a line, or -1. Of equal words, the last counts. */
export function wordFinder(words: string, count: number): (word: string) => number {
  const table = new WordTable(count);
  for (let index = 0, start = 0; index < count; index++) {
    const lineBreak = words.indexOf("\n", start);
    const end = lineBreak < 0 ? words.length : lineBreak;
    table.set(index, words, start, end);
    start = end + 1;
  }
  return (word) => table.get(word);
}
