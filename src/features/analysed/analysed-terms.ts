import { z } from "zod";
import { type Analyser, type Analysis, loadAnalyser, loadParser } from "../../syntax/analyser.js";
import { splitClitics } from "../../syntax/clitics.js";
import { findHeads, type Parser } from "../../syntax/parser/parser.js";
import { traitFinder } from "../../syntax/parser/word-traits.js";
import { root, universalTags } from "../../syntax/treebank.js";
import type { Document } from "../../text/document.js";
import { defineExtractor } from "../extractor.js";
import { takeOverTerms } from "../terms/take-over.js";
import {
  fitTerms,
  ngramsOf,
  type TermVocabulary,
  termExtractor,
  termOptions,
  type Units,
  unitTest,
} from "../terms/terms.js";
import { analysedPost } from "./analysed-post.js";

const options = z.strictObject({
  ...termOptions,
  /** "dependencies" are pairs of lemmas: a head and its dependent. */
  units: z.enum(["words", "lemmas", "tags", "dependencies", "clusters"]).default("words"),
});

interface Reader {
  readonly options: z.output<typeof options>;
  readonly analyser: Analyser;
  readonly parser?: Parser;
}

/** The lemma of every emoticon is the same, which would lose its mood. */
const lemmasOf = ({ traits, lemmas }: Analysis): string[] =>
  traits.map(({ token }, n) => (token.kind === "word" || token.kind === "number" ? lemmas[n] : token.form));

/** Each word's lemma behind its head's. They are worked out once, for all members and folds. */
export function dependencyPairs(analyser: Analyser, parser: Parser, document: Document): string[] {
  return document.derive(parser, () => {
    const analysis = analysedPost(analyser, document);
    const lemmas = lemmasOf(analysis);
    return findHeads(parser, analysis).map((head, n) => `${head === root ? "" : lemmas[head]}→${lemmas[n]}`);
  });
}

const wordUnits = {
  words: ({ traits }: Analysis) => traits.map(({ token }) => token.form),
  lemmas: lemmasOf,
  tags: ({ tags }: Analysis) => tags.map((tag) => universalTags[tag]),
  clusters: ({ traits }: Analysis) => traits.flatMap(({ path }) => path ?? []),
};

function unitsOf({ analyser, parser, options: { units } }: Reader): Units {
  if (units !== "dependencies") return (document) => wordUnits[units](analysedPost(analyser, document));
  return (document) => dependencyPairs(analyser, parser as Parser, document);
}

/** The five feature spaces of Friedrichs 2016, 3.3: bags of terms from a cleaned, truecased and parsed post. */
export const analysedTerms = defineExtractor({
  options,
  async fit(documents, chosen, resources): Promise<Reader & { readonly vocabulary: TermVocabulary }> {
    const analyser = await loadAnalyser(resources);
    const parser = chosen.units === "dependencies" ? await loadParser(resources) : undefined;
    const reader = { options: chosen, analyser, parser };
    return { ...reader, vocabulary: fitTerms(documents, ngramsOf(unitsOf(reader), chosen.ngrams), chosen) };
  },
  columns: ({ vocabulary }) => vocabulary.terms,
  takeOver: takeOverTerms,
  extractor: (fitted) =>
    termExtractor(fitted.vocabulary, ngramsOf(unitsOf(fitted), fitted.options.ngrams), fitted.options),
  knows({ vocabulary, analyser, options: { units } }) {
    const isKnown = unitTest(vocabulary, /[ →]/);
    const traitsOf = traitFinder(analyser.tagger.clusters);
    return ({ text }) =>
      splitClitics(text)
        .map(traitsOf)
        .every(({ token, path }) => isKnown(units === "clusters" ? (path ?? " ") : token.form));
  },
});
