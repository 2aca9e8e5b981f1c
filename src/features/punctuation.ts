import { z } from "zod";
import { defineExtractor, emitNonZeros } from "./extractor.js";

/** Runs of exclamation and question marks (Stricker 2017, 4.4.3). The tokeniser gives each run as one token. */
export const punctuation = defineExtractor({
  options: z.strictObject({}),
  fit: () => null,
  columns: () => ["runs of !", "runs of ?", "runs of both", "ends with ! or ?"],
  extractor:
    () =>
    ({ tokens }, emit) => {
      const row = [0, 0, 0, 0];
      for (const { kind, text } of tokens) {
        const exclaims = kind === "punctuation" && text.includes("!");
        const asks = kind === "punctuation" && text.includes("?");
        if (exclaims || asks) row[exclaims && asks ? 2 : Number(asks)]++;
        row[3] = Number(exclaims || asks);
      }
      emitNonZeros(row, emit);
    },
});
