import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardText } from "../../../../test/awkward-text.js";
import { fuzzSettings } from "../../../../test/fuzz-settings.js";
import { load } from "../../../index.js";
import { Model } from "../../../model/model.js";
import { FoldedGru } from "./folded-gru.js";
import { openUnfolded } from "./unfolded.js";

const { encoder } = Model.dataOf(await load(undefined, { words: { zorblat: "positive", sick: 1 } })).classifier;
const { vocabulary } = encoder;
const encoders = [new FoldedGru(encoder), openUnfolded(encoder)];

function expectAgreement(text, mentions) {
  const [fast, plain] = encoders.map((each) => each.encode([text], { mentions: [mentions], embeds: true })[0]);
  expect({ ...fast, vector: undefined, toward: undefined }).toEqual({ ...plain, vector: undefined, toward: undefined });
  // The fast path rounds its sums to 16 bits.
  expect(Math.max(...fast.vector.map((value, i) => Math.abs(value - plain.vector[i])))).toBeLessThan(0.02);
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
