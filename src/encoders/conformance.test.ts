// What every encoder must do. A new kind of encoder is listed here.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { awkwardText } from "../../test/awkward-text.js";
import { load, Model } from "../index.js";
import { encoderOf } from "./open.js";

const sources = [
  ["the bundled GRU", undefined],
  ["the deep model", "deep"],
  ["a convolution", "test/fixtures/models-3/convolution.senttwi"],
  ["an LSTM", "test/fixtures/models-3/lstm.senttwi"],
  ["a GRU that rounds", "test/fixtures/models-2/gru.senttwi"],
];

describe.each(sources)("%s", async (_, source) => {
  const encoder = encoderOf(Model.dataOf(await load(source)).classifier.encoder);
  const encode = (texts, mentions) => encoder.encode(texts, { mentions, embeds: true });
  const post = "I love the dog, but the cat is awful";

  test("gives finite vectors of its widths, and embeddings of length 1 or 0", () => {
    const texts = [post, "", " \n", "😡", "\ud800", "so good ".repeat(400)];
    const encoded = encode(texts);
    expect(encoded).toHaveLength(texts.length);
    for (const { vector, embedding, words, knownWords } of encoded) {
      expect([vector.length, embedding.length]).toEqual([encoder.width, encoder.embeddingWidth]);
      expect(vector.every(Number.isFinite)).toBe(true);
      expect([0, 1]).toContain(Number(Math.hypot(...embedding).toFixed(4)));
      expect(knownWords).toBeLessThanOrEqual(words);
    }
    expect(encoded.slice(0, 4).map(({ tokens }) => tokens > 0)).toEqual([true, false, false, true]);
    expect(encode([])).toEqual([]);
  });

  test("a text's result does not depend on its neighbours, and stays as it is afterwards", () => {
    fc.assert(
      fc.property(fc.array(awkwardText, { maxLength: 8 }), (texts) => {
        const together = encode([post, ...texts]);
        expect(together).toEqual([post, ...texts].map((text) => encode([text])[0]));
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  test("reads the end of a long text", () => {
    const [good, bad] = encode(["good", "bad"].map((word) => `${"the dog can run . ".repeat(150)}${word}`));
    expect(good.vector).not.toEqual(bad.vector);
  });

  test("has a vector toward a target only with its mentions", () => {
    const [dog, cat] = [11, 24].map((start) => [{ start, end: start + 3 }]);
    const encoded = encode([post, post, post], [dog, undefined, cat]);
    expect(encoded).toEqual([encode([post], [dog])[0], encode([post])[0], encode([post], [cat])[0]]);
    expect(encoded[1].toward).toBeUndefined();
    if (encoded[0].toward) expect(encoded[0].toward).not.toEqual(encoded[2].toward);
  });
});
