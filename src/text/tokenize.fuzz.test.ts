import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardText } from "../../test/awkward-text.js";
import { fuzzSettings } from "../../test/fuzz-settings.js";
import { tokenize } from "./tokenize.js";

test("spans are in order, never empty, and never overlap", () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      let previous = 0;
      for (const { start, end, form } of tokenize(text)) {
        expect(start >= previous && end > start && end <= text.length).toBe(true);
        expect(form).toMatch(/^\S+$/);
        previous = end;
      }
    }),
    fuzzSettings,
  );
});
