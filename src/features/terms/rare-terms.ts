import type { Document } from "../../text/document.js";
import type { Token } from "../../text/tokenize.js";
import { checkOf } from "../../text/word-hash.js";

// A model is passed on more freely than its posts, so it must not spell out what only one of them says.

const isWording = ({ kind, form }: Token): boolean =>
  kind !== "mention" && kind !== "url" && kind !== "punctuation" && form !== "rt";

const wordingOf = ({ tokens }: Document): string =>
  tokens
    .filter(isWording)
    .map(({ form }) => form)
    .join(" ");

/** For each post, the first one with the same wording. A retweet or a second export of a post is no second witness. */
export function originals(documents: readonly Document[]): Int32Array {
  const firsts = new Map<string, number>();
  return Int32Array.from(documents, (document, index) => {
    const wording = document.derive(wordingOf, wordingOf);
    if (!firsts.has(wording)) firsts.set(wording, index);
    return firsts.get(wording) as number;
  });
}

/** So short that one guess in 262,144 matches by chance: a search of possible passwords drowns in false hits. */
const fingerprintBits = 18;

/** No term looks like this, since a hashtag's form has no "#". */
export const isFingerprint = (term: string): boolean => term[0] === "#" && /^#[\da-f]+$/.test(term);

/**
 * What stands for a term that only one post has. A pair of words has none, since pairs can be guessed one after another
 * into a sentence; nor has anything with a digit, since a phone number has few enough values to try them all.
 * wasm/text/terms.ts makes the same number.
 */
export function fingerprintOf(term: string): string | undefined {
  if (/[\p{Nd} →]/u.test(term)) return undefined;
  return `#${(Math.imul(checkOf(term), 0x9e3779b1) >>> (32 - fingerprintBits)).toString(16)}`;
}
