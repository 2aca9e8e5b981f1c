import { z } from "zod";
import type { Lexicon } from "../../resources/types.js";
import { defineExtractor, emitNonZeros } from "../extractor.js";
import { vaderScores } from "./vader-rules.js";

interface Vader {
  readonly lexicon: Lexicon;
  /** An emoji, a tab and its name on each line. */
  readonly emojiNames: string;
}

/** VADER's four scores (Stricker 2017, 4.4.5). */
export const vader = defineExtractor({
  options: z.strictObject({}),
  async fit(_documents, _options, resources): Promise<Vader> {
    const lines = (await resources.text("lexicons/vader-emoji-names.tsv")).split(/\r?\n/);
    // The rules look at one character at a time, so they never meet the name of a sequence.
    return {
      lexicon: await resources.lexicon("vader"),
      emojiNames: lines.filter((line) => /^.\t/u.test(line)).join("\n"),
    };
  },
  columns: () => ["positive", "neutral", "negative", "compound"],
  extractor({ lexicon: { terms, scores }, emojiNames }) {
    const tables = {
      // The decimals of the source, so that valences which cancel there cancel here.
      valences: new Map(terms.map((term, index) => [term, Number(scores[index].toPrecision(6))])),
      emojiNames: new Map(emojiNames.split("\n").map((line) => line.split("\t") as [string, string])),
    };
    return ({ text }, emit) => emitNonZeros(vaderScores(text, tables), emit);
  },
});
