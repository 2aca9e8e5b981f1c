import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/command.js";
import { fuzzSettings } from "../../test/fuzz-settings.js";
import { SenttwiError } from "../errors.js";
import { lexiconTable, termMatcher } from "../features/lexicons/lexicon-table.js";
import { tokenize } from "../text/tokenize.js";
import { readLexiconFile } from "./lexicon-file.js";

test("any file gives finite scores that can be matched, or a message that names it", async () => {
  const path = join(scratchFolder(), "mine.tsv");
  const piece = fc.oneof(
    fc.constantFrom(...'\t , ; | " # * \n \r\n \r term score good be* 1 -2,5 1e40 pos __proto__ \t1\n'.split(" "), " "),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const content = fc.oneof(
    fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join("")),
    fc.uint8Array(),
  );
  const property = fc.asyncProperty(content, async (bytes) => {
    writeFileSync(path, bytes);
    const result = await readLexiconFile(path).catch((error) => error);
    if (result instanceof Error) {
      expect([result instanceof SenttwiError, result.message.includes(path)]).toEqual([true, true]);
      return;
    }
    expect(result.scores.every(Number.isFinite) && result.scores.length === result.terms.length).toBe(true);
    termMatcher(lexiconTable(result))(tokenize(result.terms.join(" ")), (score) =>
      expect(result.scores).toContain(score),
    );
  });
  await fc.assert(property, fuzzSettings);
});

test("a table of terms comes back as it was written, with any separator", async () => {
  const path = join(scratchFolder(), "mine.txt");
  const entry = fc.tuple(
    fc.stringMatching(/^#?[a-m]{1,6}( [a-m]{1,6})?$/),
    fc.integer({ min: -40, max: 40 }).map((n) => n / 8),
  );
  const table = fc.uniqueArray(entry, { minLength: 1, selector: ([term]) => term });
  const property = fc.asyncProperty(
    table,
    fc.constantFrom("\t", ",", ";", "|", " "),
    fc.boolean(),
    async (rows, separator, hasHeader) => {
      writeFileSync(
        path,
        [...(hasHeader ? [["term", "score"]] : []), ...rows].map((row) => row.join(separator)).join("\n"),
      );
      const { terms, scores } = await readLexiconFile(path);
      expect(terms.map((term, index) => [term, scores[index]])).toEqual(rows);
    },
  );
  await fc.assert(property, fuzzSettings);
});
