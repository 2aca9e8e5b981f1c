import { z } from "zod";
import { remembered } from "../../text/remembered.js";
import { defineExtractor } from "../extractor.js";
import type { Terms } from "./numbered-terms.js";
import { takeOverTerms } from "./take-over.js";
import { fitTerms, ngramRange, type TermVocabulary, termExtractor, termOptions } from "./terms.js";

const options = z.strictObject({ ...termOptions, ngrams: ngramRange.default([2, 5]) });

interface Characters {
  readonly options: z.output<typeof options>;
  readonly vocabulary: TermVocabulary;
}

/** One of these says about as much as two letters, so their n-grams are half as long. */
const dense = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

function ngramsIn(form: string, range: readonly number[]): string[] {
  const [low, high] = dense.test(form) ? range.map((length) => Math.ceil(length / 2)) : range;
  const characters = Array.from(` ${form} `);
  const ngrams: string[] = [];
  for (let start = 0; start < characters.length; start++) {
    for (let end = start + low; end <= Math.min(start + high, characters.length); end++) {
      ngrams.push(characters.slice(start, end).join(""));
    }
  }
  return ngrams;
}

/** Forms have no accents. Here that helps: it joins careless spellings, which `words` keeps apart. */
function termsOf({ ngrams }: Characters["options"]): Terms {
  const ofForm = remembered((form) => ngramsIn(form, ngrams), 20_000);
  const of: Terms["of"] = ({ tokens }) => {
    const terms: string[] = [];
    for (const { kind, form } of tokens) if (kind !== "url") for (const ngram of ofForm(form)) terms.push(ngram);
    return terms;
  };
  return { of, key: `characters ${ngrams.join()}` };
}

/** A bag of the character n-grams inside each token, with a space at both its ends. They join a word's inflections. */
export const characters = defineExtractor({
  options,
  fit: (documents, chosen): Characters => ({
    options: chosen,
    // N-grams overlap, so even their fingerprints could be chained into a word.
    vocabulary: fitTerms(documents, termsOf(chosen), chosen, () => undefined),
  }),
  columns: ({ vocabulary }) => vocabulary.terms,
  takeOver: takeOverTerms,
  extractor: ({ vocabulary, options: chosen }) => termExtractor(vocabulary, termsOf(chosen), chosen),
});
