import { remembered } from "../text/remembered.js";
import { foreignWords } from "./common-words.js";
import { evidence, isTypo, type WordEvidence, wordWeigher } from "./word-evidence.js";

/** The cheap test that comes first: a text with more known words than this is English. */
export const mayBeForeign = (words: number, knownWords: number): boolean => words > 0 && 4 * knownWords <= 3 * words;

/** One word that only another language has is enough, if nothing speaks for English. */
const enough = evidence.foreign;
/** Names are of no language, so a word that may be one counts this much. */
const nameShare = 0.35;
/** A word or the end of a sentence. Handles, hashtags, entities and links are passed over. */
const piece = /[@#$&][\p{L}\p{M}\d_]+|(?:http|www\.)\S*|([\p{L}\p{M}\d]+(?:['’](?:s|t|m|re|ve|ll|d)\b)?)|([.!?:\n])/gu;
const particle = /^(?:v[ao]n|de[lnr]?|d[aio]s?|l[ae])$/;
const plainlyEnglish = /(?:^| )(?:the|and|you|this|that|with|have|your|what)(?: |$)/;

/**
 * Gives a test of whether a text is in another language than English. `knows` says whether a word is English.
 * Each language's case is the sum of what the text's distinct words add to it, and the best case decides.
 */
export function otherLanguageTest(knows: (word: string) => boolean): (text: string, coverage: number) => boolean {
  const weigh = remembered(wordWeigher(knows));
  const isMistyped = remembered((word) => isTypo(word.toLowerCase(), knows));
  const cases = new Float64Array(Object.keys(foreignWords).length);
  return (text, coverage) => {
    if (coverage > 0.5 && plainlyEnglish.test(text)) return false;
    const seen = new Set<WordEvidence>();
    const unknown: string[] = [];
    let forAll = 0;
    let opensSentence = true;
    let isName = false;
    let isListed = false;
    cases.fill(0);
    piece.lastIndex = 0;
    for (let found = piece.exec(text); found; found = piece.exec(text)) {
      if (found[2]) opensSentence = true;
      if (!found[1]) continue;
      const word = weigh(found[1]);
      const { languages, listed, unlisted } = word;
      isName = word.isCapitalised
        ? !(opensSentence && (languages !== 0 || isLowerCase(text, piece.lastIndex + 1)))
        : isName && particle.test(found[1]);
      opensSentence = false;
      if (seen.has(word)) continue;
      seen.add(word);
      const share = isName ? nameShare : 1;
      forAll += share * unlisted;
      for (let bits = languages; bits !== 0; bits &= bits - 1)
        cases[31 - Math.clz32(bits & -bits)] += share * (listed - unlisted);
      isListed ||= languages !== 0 && listed === evidence.foreign;
      if (unlisted >= evidence.unknown && unlisted <= evidence.longUnknown && !isName) unknown.push(found[1]);
    }
    const best = forAll + Math.max(...cases);
    if (best < enough || isListed) return best >= enough;
    // Looking for typos is slow, so it is left until they could matter.
    const typos = unknown.slice(0, 12).filter(isMistyped);
    return typos.reduce((total, typo) => total + evidence.typo - weigh(typo).unlisted, best) >= enough;
  };
}

const isLowerCase = (text: string, at: number): boolean => text.charAt(at) !== text.charAt(at).toUpperCase();
