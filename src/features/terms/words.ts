import { stem } from "porter2";
import { z } from "zod";
import type { Document } from "../../text/document.js";
import { remembered } from "../../text/remembered.js";
import { isStopWord } from "../../text/stop-words.js";
import { isNegated, isWord, type Token } from "../../text/tokenize.js";
import { defineExtractor } from "../extractor.js";
import type { Terms } from "./numbered-terms.js";
import { accentedForm, mayBeAccented, segmented, withoutAccents } from "./spelling.js";
import { takeOverTerms } from "./take-over.js";
import { fitTerms, ngramsOf, type TermVocabulary, termExtractor, termOptions, unitTest } from "./terms.js";

const options = z.strictObject({
  ...termOptions,
  /** Whether a word in the scope of a negation is a term of its own. */
  negation: z.boolean().default(false),
  // The clean-up of Stricker 2017, 4.4.1. Its last step needs no option: a token's form has no "@" or "#".
  dropStopWords: z.boolean().default(false),
  dropUrls: z.boolean().default(false),
  dropPunctuation: z.boolean().default(false),
  /** Snowball's English stems in place of words. */
  stem: z.boolean().default(false),
  // A model of format version 1 has neither of the next two, and so goes on without them.
  /** Keeps "año" apart from "ano". */
  accents: z.boolean().default(true),
  /** Splits Chinese, Japanese, Thai and other scripts without spaces into words. */
  segment: z.boolean().default(true),
});

export interface Words {
  readonly options: z.output<typeof options>;
  readonly vocabulary: TermVocabulary;
}

const stemOf = remembered(stem);

function isDropped(token: Token, { dropStopWords, dropUrls, dropPunctuation }: Words["options"]): boolean {
  if (token.kind === "url") return dropUrls;
  if (token.kind === "punctuation") return dropPunctuation;
  return dropStopWords && isStopWord(token);
}

function addUnits(units: string[], token: Token, form: string, chosen: Words["options"]): void {
  const mark = chosen.negation && isNegated(token) ? "¬" : "";
  if (!isWord(token)) units.push(mark + (token.kind === "url" ? "<url>" : form));
  else
    for (const word of chosen.segment ? segmented(form) : [form])
      units.push(mark + (chosen.stem ? stemOf(word) : word));
}

function wordsOf({ text, tokens }: Document, chosen: Words["options"]): string[] {
  const mayHaveAccents = chosen.accents && mayBeAccented(text);
  const units: string[] = [];
  for (const token of tokens) {
    const typed = mayHaveAccents && isWord(token) ? text.slice(token.start, token.end) : "";
    const form = mayBeAccented(typed) ? accentedForm(typed) : token.form;
    if (!isDropped(token, chosen)) addUnits(units, token, form, chosen);
  }
  return units;
}

function termsOf(chosen: Words["options"]): Terms {
  const { ngrams, negation, dropStopWords, dropUrls, dropPunctuation, stem: stems, accents, segment } = chosen;
  const key = JSON.stringify([
    "words",
    ngrams,
    negation,
    dropStopWords,
    dropUrls,
    dropPunctuation,
    stems,
    accents,
    segment,
  ]);
  return ngramsOf((document) => wordsOf(document, chosen), ngrams, key);
}

/** A bag of word n-grams. */
export const words = defineExtractor({
  options,
  fit: (documents, chosen): Words => ({ options: chosen, vocabulary: fitTerms(documents, termsOf(chosen), chosen) }),
  columns: ({ vocabulary }) => vocabulary.terms,
  takeOver: takeOverTerms,
  extractor: ({ vocabulary, options: chosen }) => termExtractor(vocabulary, termsOf(chosen), chosen),
  knows({ vocabulary: { terms }, options: chosen }) {
    // A token's form has no accents to compare.
    const isKnown = unitTest({ terms: chosen.accents ? terms.map(withoutAccents) : terms });
    const plain = { ...chosen, negation: false };
    return (word) => {
      const units: string[] = [];
      addUnits(units, word, word.form, plain);
      return isDropped(word, chosen) || 2 * units.filter(isKnown).length > units.length;
    };
  },
});
