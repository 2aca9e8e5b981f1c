import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardText } from "../../../test/awkward-text.js";
import { fuzzSettings } from "../../../test/fuzz-settings.js";
import { emptyOutput } from "../../engine.js";
import { load } from "../../index.js";
import { Model } from "../../model/model.js";
import { floatReader } from "./float-reader.js";
import { integerReader } from "./integer-reader.js";

const { classifier } = Model.dataOf(await load(undefined, { words: { zorblat: "positive", sick: 1 } }));
const { vocabulary } = classifier;
const engines = [integerReader, floatReader].map((reader) => reader(classifier).score);

function expectAgreement(text, mentions) {
  const [fast, plain] = engines.map((engine) => {
    const output = emptyOutput(3);
    engine(text, output, mentions);
    return output;
  });
  expect({ ...fast, scores: undefined }).toEqual({ ...plain, scores: undefined });
  // The fast path rounds its sums to 16 bits.
  fast.scores.forEach((score, c) => expect(Math.abs(score - plain.scores[c])).toBeLessThan(0.01));
}

test("the fast path agrees with the plain one on awkward text", () => {
  fc.assert(fc.property(awkwardText, expectAgreement), fuzzSettings);
});

test("and on any words, in posts of several passages", () => {
  const words = [...vocabulary.words.split("\n").slice(0, 3000), "zorblat", "sick", "#notsick"];
  const post = fc.array(fc.constantFrom(...words), { maxLength: 400, size: "max" });
  fc.assert(
    fc.property(
      post.map((parts) => parts.join(" ")),
      expectAgreement,
    ),
    { numRuns: 150, seed: 1 },
  );
});

test("and toward a target", () => {
  const text = "Lovely screen, but the battery is awful";
  for (const start of [7, 23]) expectAgreement(text, [{ start, end: start + 6 }]);
});

test("and after a post at the limit has made its buffers grow", () => {
  for (const text of ["good", "#ialoveia ".repeat(10_000), "bad"]) expectAgreement(text);
});
