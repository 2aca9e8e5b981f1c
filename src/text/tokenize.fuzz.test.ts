import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardText } from "../../test/awkward-text.js";
import { fuzzSettings } from "../../test/fuzz-settings.js";
import { Field, Kind, recordSize, scanner } from "./scanner.js";
import { tokenize } from "./tokenize.js";
import { hashesOf } from "./word-hash.js";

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

test("the scanner's hashes are those of the forms", () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      scanner.scan(text);
      tokenize(text).forEach(({ form }, token) => {
        const record = scanner.records.subarray(token * recordSize);
        if (record[Field.kind] === Kind.url || record[Field.kind] === Kind.mention) return;
        expect([record[Field.first], record[Field.second]], form).toEqual(hashesOf(form));
      });
    }),
    fuzzSettings,
  );
});
