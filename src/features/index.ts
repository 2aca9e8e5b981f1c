import { analysedLexicon } from "./analysed/analysed-lexicon.js";
import { analysedTerms } from "./analysed/analysed-terms.js";
import { emoticons } from "./emoticons.js";
import type { Extractor } from "./extractor.js";
import { lexicon } from "./lexicons/lexicon.js";
import { vader } from "./lexicons/vader.js";
import { punctuation } from "./punctuation.js";
import { tagGroups } from "./tag-groups.js";
import { characters } from "./terms/characters.js";
import { clusters } from "./terms/clusters.js";
import { words } from "./terms/words.js";
import { vectors } from "./vectors.js";

/** Every extractor of sparse features, under the name that a feature's `type` gives it. */
export const extractors: Record<string, Extractor> = {
  words,
  characters,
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
