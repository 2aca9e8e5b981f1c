import { z } from "zod";
import { type ClusterTable, clusterFinder, loadClusterTable } from "../../syntax/tagger/cluster-table.js";
import { isNegated } from "../../text/tokenize.js";
import { defineExtractor } from "../extractor.js";
import type { Terms } from "./numbered-terms.js";
import { takeOverTerms } from "./take-over.js";
import { fitTerms, ngramsOf, type TermVocabulary, termExtractor, termOptions, unitTest } from "./terms.js";

const options = z.strictObject({
  ...termOptions,
  /** How much of a cluster's path counts. Fewer bits give fewer, wider clusters. */
  bits: z.int().min(1).max(16).default(16),
  /** Whether a cluster in the scope of a negation is a term of its own. */
  negation: z.boolean().default(false),
});

interface ClusterBag {
  readonly options: z.output<typeof options>;
  readonly table: ClusterTable;
  readonly vocabulary: TermVocabulary;
}

function clustersOf(table: ClusterTable, { bits, negation, ngrams }: ClusterBag["options"]): Terms {
  const pathOf = clusterFinder(table);
  return ngramsOf(({ tokens }) => {
    const units: string[] = [];
    for (const token of tokens) {
      const path = pathOf(token)?.slice(0, bits);
      if (path !== undefined) units.push(negation && isNegated(token) ? `¬${path}` : path);
    }
    return units;
  }, ngrams);
}

/** A bag of the words' Brown clusters. */
export const clusters = defineExtractor({
  options,
  async fit(documents, chosen, resources): Promise<ClusterBag> {
    const table = await loadClusterTable(resources);
    return { options: chosen, table, vocabulary: fitTerms(documents, clustersOf(table, chosen), chosen) };
  },
  columns: ({ vocabulary }) => vocabulary.terms,
  takeOver: takeOverTerms,
  extractor: ({ vocabulary, table, options: chosen }) => termExtractor(vocabulary, clustersOf(table, chosen), chosen),
  knows({ vocabulary, table, options: { bits } }) {
    const isKnown = unitTest(vocabulary);
    const pathOf = clusterFinder(table);
    return (word) => isKnown(pathOf(word)?.slice(0, bits) ?? "");
  },
});
