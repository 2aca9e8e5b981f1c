import { analysedLexicon } from "./analysed/analysed-lexicon.js";
import { analysedTerms } from "./analysed/analysed-terms.js";
import { clusters } from "./clusters.js";
import { emoticons } from "./emoticons.js";
import type { Extractor } from "./extractor.js";
import { lexicon } from "./lexicons/lexicon.js";
import { vader } from "./lexicons/vader.js";
import { punctuation } from "./punctuation.js";
import { tagGroups } from "./tag-groups.js";
import { vectors } from "./vectors.js";
import { words } from "./words.js";

/** Every extractor of sparse features, under the name that a feature's `type` gives it. */
export const extractors: Record<string, Extractor> = {
  words,
  lexicon,
  clusters,
  vectors,
  "tag-groups": tagGroups,
  punctuation,
  emoticons,
  vader,
  "analysed-terms": analysedTerms,
  "analysed-lexicon": analysedLexicon,
};
