import type { Extractor } from "./extractor.js";
import { words } from "./words.js";

/** Every extractor, under the name that a feature's `type` gives it. */
export const extractors: Record<string, Extractor> = {
  words,
};
