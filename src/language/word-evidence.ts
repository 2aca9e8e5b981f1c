import { englishWords, foreignWords, sharedWords, worldWords } from "./common-words.js";

/** What one word adds to the case for another language. The values were chosen on the pool's posts. */
export const evidence = {
  /** In that language's list: no English word; an English word too; one of the commonest in English. */
  foreign: 2,
  shared: 0.75,
  sharedCommon: 0.25,
  /** In no list: slang or a typo as likely as not, unless it is spelt as no English word is. */
  unknown: 0.6,
  longUnknown: 0.8,
  foreignSpelling: 1.4,
  typo: -0.25,
  english: -0.6,
  commonEnglish: -2,
  /** A word in another script, or two characters of a script without spaces. */
  otherScript: 2,
} as const;

export interface WordEvidence {
  /** A bit for each list of `foreignWords` that has the word. */
  readonly languages: number;
  /** What it adds for those languages, and for all others. */
  readonly listed: number;
  readonly unlisted: number;
  /** Whether it is in the Latin script with a capital, as a name is. */
  readonly isCapitalised: boolean;
}

/** Letters and endings that English words, even mistyped, seldom have. */
const foreignSpelling =
  /[^\0-\x7f]|sch[lmnrw]|cz|sz|rz|ij|(?:ung(?:en)?|[hk]eit|(?:l?ich|isch)(?:e[mnrs]?)?|cion(?:es)?|zion[ei]|mente|[ai]d[ao]s?|ndo|is?sim[oa]s?|[ae]mos|eux|euse|aient|nya|kan|yor)$/;
const otherScript = /[^\p{sc=Latin}\p{sc=Common}\p{sc=Inherited}]/gu;
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}]/u;

function otherScriptEvidence(word: string, letters: readonly string[]): number {
  // Faces borrow single letters: "ツ", "ಠ_ಠ".
  if (/[ಠಥ彡]/.test(word) || (new Set(letters).size === 1 && !/^\p{sc=Han}+$/u.test(word))) return 0;
  return evidence.otherScript * (unspaced.test(word) ? Math.ceil(letters.length / 2) : 1);
}

/** Gives a function that weighs a word as it was typed. `knows` says whether a word is English. */
export function wordWeigher(knows: (word: string) => boolean): (typed: string) => WordEvidence {
  const [common, shared, world] = [englishWords, sharedWords, worldWords].map((words) => new Set(words.split(" ")));
  const languagesOf = new Map<string, number>();
  for (const [language, list] of Object.values(foreignWords).entries()) {
    for (const word of list.split(" ")) languagesOf.set(word, (languagesOf.get(word) ?? 0) | (1 << language));
  }

  function weights(word: string, plain: string, isListed: boolean): [listed: number, unlisted: number] {
    const hasAccent = plain !== word;
    if (world.has(word)) return [0, 0];
    if (common.has(word)) return [evidence.sharedCommon, evidence.commonEnglish];
    if (plain.length === 1 && !(hasAccent && isListed)) return [evidence.sharedCommon, 0];
    if (isListed && shared.has(word)) return [evidence.shared, evidence.english];
    // The model reads "café" as "cafe".
    if (!isListed && knows(word)) return [0, hasAccent ? evidence.unknown : evidence.english];
    if (foreignSpelling.test(word)) return [evidence.foreign, evidence.foreignSpelling];
    return [evidence.foreign, word.length < (/[aio]$/.test(word) ? 5 : 7) ? evidence.unknown : evidence.longUnknown];
  }

  function evidenceOf(word: string, plain: string, isCapitalised: boolean): WordEvidence {
    const languages = languagesOf.get(plain) ?? 0;
    const both = weights(word, plain, languages !== 0);
    return { languages, listed: both[0], unlisted: both[1], isCapitalised };
  }

  return (typed) => {
    // Most words are in lower case and in ASCII, and need none of what follows.
    if (/^[a-z]+$/.test(typed)) return evidenceOf(typed, typed, false);
    const isAscii = /^[a-zA-Z']*$/.test(typed);
    const word = (isAscii ? typed : typed.normalize("NFKC").replace("’", "'")).toLowerCase();
    const letters = isAscii ? null : word.match(otherScript);
    if (letters || (!isAscii && /\d/.test(word))) {
      return {
        languages: 0,
        listed: 0,
        unlisted: letters ? otherScriptEvidence(word, letters) : 0,
        isCapitalised: false,
      };
    }
    const plain = isAscii ? word : withoutAccents(word);
    // "NASA" and "TSLA" are names too, but "MUY MALO" is shouted.
    return evidenceOf(word, plain, (languagesOf.has(plain) ? /^\p{Lu}\p{Ll}/u : /^\p{Lu}/u).test(typed));
  };
}

const withoutAccents = (word: string): string =>
  word.normalize("NFD").replace(/\p{M}/gu, "").replace("ß", "ss").replaceAll("ı", "i").replaceAll("ł", "l");

/** Whether a word is one slip away from an English one: a letter too many, too few or swapped, or a wrong vowel. */
export function isTypo(word: string, knows: (word: string) => boolean): boolean {
  if (word.length < 4 || word.length > 20 || /[aiou]$/.test(word)) return false;
  return (
    knows(`${word}g`) ||
    Array.from(word).some((letter, at) => {
      const [before, after] = [word.slice(0, at), word.slice(at + 1)];
      const slips = [after, letter + letter + after, after.slice(0, 1) + letter + after.slice(1)];
      for (const vowel of "aeiou")
        slips.push(letter + vowel + after, ...("aeiou".includes(letter) ? [vowel + after] : []));
      return slips.some((rest) => knows(before + rest));
    })
  );
}
