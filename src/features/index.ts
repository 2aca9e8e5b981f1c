import { clusters } from "./clusters.js";
import type { Extractor } from "./extractor.js";
import { lexicon } from "./lexicon.js";
import { vectors } from "./vectors.js";
import { words } from "./words.js";

/** Every extractor, under the name that a feature's `type` gives it. */
export const extractors: Record<string, Extractor> = {
  words,
  lexicon,
  clusters,
  vectors,
};
