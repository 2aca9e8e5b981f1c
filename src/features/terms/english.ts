import type { Document } from "../../text/document.js";
import { isStopWord } from "../../text/stop-words.js";

/**
 * English function words of three letters or more are 12 to 25% of the words of English posts, and under 2% of those in
 * other languages. Shorter ones, such as "a" and "me", belong to many.
 */
const leastShare = 0.1;

/** Whether posts are English, or mostly so. */
export function areEnglish(documents: readonly Document[]): boolean {
  let [words, functionWords] = [0, 0];
  for (const { tokens } of documents) {
    for (const token of tokens) {
      // A sentence in a script without spaces is one token, and must not weigh as little as a word.
      if (token.kind === "word") words += Math.ceil(token.form.length / 12);
      if (token.form.length > 2 && isStopWord(token)) functionWords++;
    }
  }
  return functionWords >= leastShare * words;
}
