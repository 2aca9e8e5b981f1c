import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzzSettings } from "../../test/fuzz-settings.js";
import { Document } from "./document.js";
import { preprocessor } from "./preprocess.js";
import { tokenize } from "./tokenize.js";

const flag = fc.boolean();
const switches = fc.record({ lowercase: flag, expandNegations: flag, expandContractions: flag, expandSlang: flag });
const words = fc.constantFrom(
  ..."OMG u w/ w/o 'cause It's won’t İ'm 𝐈'𝐦 &amp; &#39; ' / . - :D 😂 @u #u __proto__ \u200b".split(" "),
);
const junk = fc
  .array(fc.oneof(words, fc.constant(" "), fc.string({ unit: "binary", maxLength: 3 })))
  .map((pieces) => pieces.join(""));

test("any text gives a text of bounded length, and the links that stand apart in it stay", () => {
  const property = fc.property(junk, junk, switches, (before, after, chosen) => {
    const text = `${before} https://t.co/U/OMG ${after}`;
    const result = preprocessor(chosen)(new Document(text));
    expect(result.text).toContain(" https://t.co/U/OMG ");
    expect(result.text.length).toBeLessThan(10 * text.length);
  });
  fc.assert(property, fuzzSettings);
});

test("lower case changes no word's form", () => {
  const lower = preprocessor({
    lowercase: true,
    expandNegations: false,
    expandContractions: false,
    expandSlang: false,
  });
  const forms = (tokens) => tokens.map(({ form }) => form);
  const post = fc.array(fc.oneof(words, fc.stringMatching(/^[A-Za-zÉß']{1,6}$/))).map((pieces) => pieces.join(" "));
  fc.assert(
    fc.property(post, (text) => {
      expect(forms(lower(new Document(text)).tokens)).toEqual(forms(tokenize(text)));
    }),
    fuzzSettings,
  );
});
