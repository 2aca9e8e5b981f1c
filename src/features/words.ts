import { z } from "zod";
import type { Document } from "../text/document.js";
import { isNegated } from "../text/tokenize.js";
import { defineExtractor } from "./extractor.js";
import { fitTerms, type TermVocabulary, termExtractor, termOptions } from "./terms.js";

const options = z.strictObject({
  ...termOptions,
  /** Whether a word in the scope of a negation is a term of its own. */
  negation: z.boolean().default(false),
});

interface Words {
  readonly options: z.output<typeof options>;
  readonly vocabulary: TermVocabulary;
}

function wordsOf(document: Document, { negation }: Words["options"]): string[] {
  return document.tokens.map((token) => {
    if (token.kind === "url") return "<url>";
    return negation && isNegated(token) ? `¬${token.form}` : token.form;
  });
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
  knows({ vocabulary }) {
    const known = new Set(vocabulary.terms.flatMap((term) => term.replaceAll("¬", "").split(" ")));
    return (word) => known.has(word.form);
  },
});
