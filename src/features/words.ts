import { stem } from "porter2";
import { z } from "zod";
import type { Document } from "../text/document.js";
import { remembered } from "../text/remembered.js";
import { isStopWord } from "../text/stop-words.js";
import { isNegated, isWord, type Token } from "../text/tokenize.js";
import { defineExtractor } from "./extractor.js";
import { fitTerms, type TermVocabulary, termExtractor, termOptions, unitsIn } from "./terms.js";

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
});

interface Words {
  readonly options: z.output<typeof options>;
  readonly vocabulary: TermVocabulary;
}

const stemOf = remembered(stem);

function isDropped(token: Token, { dropStopWords, dropUrls, dropPunctuation }: Words["options"]): boolean {
  if (token.kind === "url") return dropUrls;
  if (token.kind === "punctuation") return dropPunctuation;
  return dropStopWords && isStopWord(token);
}

function unitOf(token: Token, chosen: Words["options"]): string {
  if (token.kind === "url") return "<url>";
  return chosen.stem && isWord(token) ? stemOf(token.form) : token.form;
}

function wordsOf(document: Document, chosen: Words["options"]): string[] {
  const units: string[] = [];
  for (const token of document.tokens) {
    if (isDropped(token, chosen)) continue;
    const unit = unitOf(token, chosen);
    units.push(chosen.negation && isNegated(token) ? `¬${unit}` : unit);
  }
  return units;
}

/** A bag of word n-grams. */
export const words = defineExtractor({
  options,
  fit: (documents, chosen): Words => ({
    options: chosen,
    vocabulary: fitTerms(documents, (document) => wordsOf(document, chosen), chosen),
  }),
  columns: ({ vocabulary }) => vocabulary.terms,
  extractor: (fitted) =>
    termExtractor(fitted.vocabulary, (document) => wordsOf(document, fitted.options), fitted.options),
  knows({ vocabulary, options: chosen }) {
    const known = unitsIn(vocabulary);
    return (word) => isDropped(word, chosen) || known.has(unitOf(word, chosen));
  },
});
