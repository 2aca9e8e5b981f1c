import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardText } from "./awkward-text.js";

/** Declares the tests of what every encoder must do, whether it answers at once or not. */
export function testEncoder(encoder) {
  const encode = async (texts, mentions) => encoder.encode(texts, { mentions, embeds: true });
  const alone = async (text, mentions) => (await encode([text], [mentions]))[0];
  const post = "I love the dog, but the cat is awful";

  test("gives finite vectors of its widths, and embeddings of length 1 or 0", async () => {
    const texts = [post, "", " \n", "😡", "\ud800", "so good ".repeat(400)];
    const encoded = await encode(texts);
    expect(encoded).toHaveLength(texts.length);
    for (const { vector, embedding, words, knownWords } of encoded) {
      expect([vector.length, embedding.length]).toEqual([encoder.width, encoder.embeddingWidth]);
      expect(vector.every(Number.isFinite)).toBe(true);
      expect([0, 1]).toContain(Number(Math.hypot(...embedding).toFixed(4)));
      expect(knownWords).toBeLessThanOrEqual(words);
    }
    expect(encoded.slice(0, 4).map(({ tokens }) => tokens > 0)).toEqual([true, false, false, true]);
    expect(await encode([])).toEqual([]);
  });

  test("a text's result does not depend on its neighbours, and stays as it is afterwards", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(awkwardText, { maxLength: 8 }), async (texts) => {
        const together = await encode([post, ...texts]);
        expect(together).toEqual(await Promise.all([post, ...texts].map((text) => alone(text))));
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  test("reads the end of a long text", async () => {
    const [good, bad] = await encode(["good", "bad"].map((word) => `${"the dog can run . ".repeat(150)}${word}`));
    expect(good.vector).not.toEqual(bad.vector);
  });

  test("has a vector toward a target only with its mentions", async () => {
    const [dog, cat] = [11, 24].map((start) => [{ start, end: start + 3 }]);
    const encoded = await encode([post, post, post], [dog, undefined, cat]);
    expect(encoded).toEqual([await alone(post, dog), await alone(post), await alone(post, cat)]);
    expect(encoded[1].toward).toBeUndefined();
    if (encoded[0].toward) expect(encoded[0].toward).not.toEqual(encoded[2].toward);
  });
}
