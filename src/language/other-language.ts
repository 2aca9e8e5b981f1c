import { remembered } from "../text/remembered.js";
import { foreignWords } from "./common-words.js";
import { evidence, isTypo, wordWeigher } from "./word-evidence.js";

/** The cheap test that comes first: a text with over three known words in four is English. */
export const mayBeForeign = (words: number, knownWords: number): boolean => words > 0 && 4 * knownWords <= 3 * words;

/** One word that only another language has is enough, if nothing speaks for English. */
const enough = evidence.foreign;
/** With so much, and few known words, the rest of a text is not read. */
const plenty = 2 * enough;
/** Names are of no language, so a word that may be one counts this much. */
const nameShare = 0.35;
const mostTypos = 8;
const particle = /^(?:v[ao]n|de[lnr]?|d[aio]s?|l[ae])$/;
const isOrdinary = (word: string): boolean => /^\p{Ll}/u.test(word) && !particle.test(word);
const plainlyEnglish =
  /(?:^| )(?:the|and|you|your|this|that|with|have|what|just|like|not|it|from|they|up|out|get)[ ']/i;

/** A word, or a sign that ends a sentence. Handles, hashtags, entities and links are matched to be passed over. */
const pieceOf = (letter: string, flags: string): RegExp =>
  new RegExp(
    String.raw`[@#$&][${letter}_]+|(?:http|www\.)\S*|[${letter}]+(?:['’](?:s|t|m|re|ve|ll|d)\b)?|[.!?:\n]`,
    flags,
  );
/** Unicode's classes are slow, and most texts have nothing past ASCII but quotes and emoji. */
const mayHaveOtherLetters = /[\u00c0-\u1fff\u2c00-\ud83b\ud840-\udbff\uf900-\ufdff\ufe70-\uffdc]/;

/**
 * Gives a test of whether a text is in another language than English. `knows` says whether a word is English, and
 * `hasWord` the same of an exact spelling.
 * Each language's case is the sum of what the text's distinct words add to it, and the best case decides.
 */
export function otherLanguageTest(
  knows: (word: string) => boolean,
  hasWord = knows,
): (text: string, coverage: number) => boolean {
  const [asciiPiece, anyPiece] = [pieceOf(String.raw`a-zA-Z\d`, "g"), pieceOf(String.raw`\p{L}\p{M}\d`, "gu")];
  // Only a word with an accent, an apostrophe or a stretched letter may be known by another spelling than its own.
  const weigh = wordWeigher((word) => (/[^a-z]|(.)\1\1/.test(word) ? knows(word) : hasWord(word)));
  const isMistyped = remembered((word) => isTypo(word.toLowerCase(), hasWord));
  const cases = new Float64Array(Object.keys(foreignWords).length);
  return (text, coverage) => {
    if (coverage > 0.5 && plainlyEnglish.test(text)) return false;
    const pieces = text.match(mayHaveOtherLetters.test(text) ? anyPiece : asciiPiece) ?? [];
    const unknown: string[] = [];
    let forAll = 0;
    let opensSentence = true;
    let isName = false;
    let isListed = false;
    let isForeign = false;
    cases.fill(0);
    const seen = new Set<string>();
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index];
      if (piece.length === 1 && ".!?:\n".includes(piece)) opensSentence = true;
      if (".!?:\n@#$&".includes(piece[0]) || piece.startsWith("http") || piece.startsWith("www.")) continue;
      const word = weigh(piece);
      const { languages, listed, unlisted } = word;
      isName = word.isCapitalised
        ? !(opensSentence && (languages !== 0 || isOrdinary(pieces[index + 1] ?? "")))
        : isName && particle.test(piece);
      opensSentence = false;
      if (seen.size === seen.add(piece).size) continue;
      const share = isName ? nameShare : 1;
      // A name that English posts have too says nothing for English.
      const own = isName && unlisted === evidence.english ? 0 : unlisted;
      forAll += share * own;
      for (let bits = languages; bits !== 0; bits &= bits - 1)
        cases[31 - Math.clz32(bits & -bits)] += share * (listed - own);
      isListed ||= languages !== 0 && listed >= evidence.shared;
      isForeign ||= languages !== 0 && listed === evidence.foreign && !isName;
      if (forAll >= plenty && coverage < 0.5 && (isListed || unknown.length === 0)) return true;
      if (unlisted >= evidence.unknown && unlisted <= evidence.longUnknown && !isName) unknown.push(piece);
    }
    let best = forAll;
    for (let language = 0; language < cases.length; language++) best = Math.max(best, forAll + cases[language]);
    // Posts in any language borrow an English word.
    if (isForeign) return best >= enough + evidence.english;
    if (best < enough || isListed) return best >= enough;
    // Looking for typos is slow, so it goes on only while they could change the answer.
    const lossOf = (word: string): number => weigh(word).unlisted - evidence.typo;
    const doubted = unknown.slice(0, mostTypos);
    let atStake = doubted.reduce((total, word) => total + lossOf(word), 0);
    for (const word of doubted) {
      if (best < enough || best - atStake >= enough) break;
      atStake -= lossOf(word);
      if (isMistyped(word)) best -= lossOf(word);
    }
    return best >= enough;
  };
}
