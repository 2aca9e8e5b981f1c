import { range } from "../../math/vector.js";
import type { TermOptions, TermVocabulary } from "./terms.js";

/** Earlier rounds may leave this many terms for each one of the largest round, which bounds a model's growth. */
const earlierShare = 1.25;

/** A bag of terms with those of an earlier round added: the most influential, with the idf that their weights assume. */
export function takeOverTerms<Bag extends { readonly options: TermOptions; readonly vocabulary: TermVocabulary }>(
  fresh: Bag,
  { vocabulary: old }: Bag,
  influenceOf: (column: number) => number,
): Bag {
  const { options, vocabulary: own } = fresh;
  const largestRound = Math.max(old.largestRound ?? old.terms.length, own.terms.length);
  const idf = new Map(own.terms.map((term, column) => [term, own.idf?.[column]]));
  const room = Math.min(Math.ceil(earlierShare * largestRound), options.maxFeatures ?? Number.POSITIVE_INFINITY);
  const most = idf.size + room;
  const influences = Float64Array.from(old.terms, (_, column) => influenceOf(column));
  for (const column of range(old.terms.length).sort((a, b) => influences[b] - influences[a])) {
    if (idf.size < most || idf.has(old.terms[column])) idf.set(old.terms[column], old.idf?.[column]);
  }
  const terms = [...idf.keys()].sort();
  const vocabulary: TermVocabulary = {
    terms,
    idf: options.weighting === "tf" ? undefined : Float32Array.from(terms, (term) => idf.get(term) as number),
    scale: old.scale || own.scale,
    largestRound,
  };
  return { ...fresh, vocabulary };
}
