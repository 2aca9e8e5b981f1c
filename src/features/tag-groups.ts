import { z } from "zod";
import { loadTagger, type Tagger, tagDocument } from "../syntax/tagger/tagger.js";
import { isStopWord } from "../text/stop-words.js";
import type { Token } from "../text/tokenize.js";
import { defineExtractor, emitNonZeros } from "./extractor.js";

/** Stricker 2017, table 4.4. A group is named after its first tag. */
const groups = ["NO^SZ", "V", "A", "R", "!", "#@~U", "E"];

// The pruning of section 4.3.
const options = z.strictObject({
  dropUrls: z.boolean().default(true),
  dropStopWords: z.boolean().default(true),
});

type Pruning = z.output<typeof options>;

/** Each group's share of the tokens that are left after pruning. */
export function groupShares(
  tokens: readonly Token[],
  tags: readonly string[],
  { dropUrls, dropStopWords }: Pruning,
): number[] {
  const kept = tags.filter((tag, index) => !(dropUrls && tag === "U") && !(dropStopWords && isStopWord(tokens[index])));
  return groups.map(
    (group) => kept.reduce((count, tag) => count + Number(group.includes(tag)), 0) / (kept.length || 1),
  );
}

/** The shares of seven groups of parts of speech (Stricker 2017, 4.4.2). */
export const tagGroups = defineExtractor({
  options,
  fit: async (_documents, pruning, resources): Promise<{ pruning: Pruning; tagger: Tagger }> => ({
    pruning,
    tagger: await loadTagger(resources),
  }),
  columns: () => groups.map((group) => group[0]),
  extractor:
    ({ pruning, tagger }) =>
    (document, emit) =>
      emitNonZeros(groupShares(document.tokens, tagDocument(tagger, document).tags, pruning), emit),
});
