import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openTransformer } from "./encoder.js";
import { pieceCutter } from "./pieces.js";
import { tinyTransformer } from "./tiny.fixture.js";
import { windowsOf } from "./windows.js";
import { prepared, wordsOf } from "./words.js";

const { data, statesOf } = tinyTransformer();
const encoder = openTransformer(data);
const piecesOf = (text) => wordsOf(text).flatMap(pieceCutter(data));
const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(..."the unhappy. T@&;\ud800".split("")), fc.string({ unit: "binary", maxLength: 1 })),
  maxLength: 80,
  size: "max",
});
const meanOf = (rows) => rows[0].map((_, i) => rows.reduce((sum, row) => sum + row[i], 0) / rows.length);
const errorOf = (found, exact) => Math.hypot(...exact.map((value, i) => value - found[i])) / Math.hypot(...exact);

describe("pieces", () => {
  test.each([
    ["see https://a.example/x?y=1 and www.example.org.", "see http and http"],
    ["awwww.so good", "awwww.so good"],
    ["@ann_1, mail bo@example.org", "@user, mail bo@example.org"],
    ["👍🏽 ❤️ a\u200db\0c", "👍 ❤ a b c"],
    ["ｆｕｌｌ e\u0301 ﬁ ﾊﾟ \u1112\u1161\u11ab", "full é fi パ 한"],
    ["fish &amp; chips&nbsp;&lt;3 &nosuch;", "fish & chips <3 &nosuch;"],
  ])("%j is read as %j", (text, read) => {
    expect(wordsOf(text).map(({ spelling }) => spelling)).toEqual(read.split(" "));
  });

  test("a span moves with its characters", () => {
    expect(prepared("@ann_lee  &lt;3 the dog", [{ start: 16, end: 23 }])).toEqual({
      text: "@user <3 the dog",
      spans: [{ start: 9, end: 16 }],
    });
  });

  test("a word is cut into its likeliest pieces, not its longest, and each has its place", () => {
    const text = "unhappy  @ann ЖЖa 😀 <s>";
    expect(
      piecesOf(text)
        .map(({ spelling, start, end }) => `${spelling}=${text.slice(start, end)}`)
        .join(" "),
    ).toBe("▁un=un happy=happy ▁=@ann @=@ann user=@ann ▁=Ж ЖЖ=ЖЖ a=a ▁=😀 😀=😀 ▁=< <=< s=s >=>");
  });

  test("the pieces of any text spell its words, in order", () => {
    const spellsWords = (text) => {
      const pieces = piecesOf(text);
      expect(pieces.map(({ spelling }) => spelling).join("")).toBe(
        wordsOf(text)
          .map(({ spelling }) => `▁${spelling}`)
          .join(""),
      );
      for (const [i, { start, end }] of pieces.entries())
        expect(start >= (pieces[i - 1]?.start ?? 0) && start < end && end <= text.length).toBe(true);
    };
    fc.assert(fc.property(anyText, spellsWords), { seed: 1 });
  });

  test("windows end with sentences, or else with words, and lose nothing", () => {
    const cut = (text, most) =>
      windowsOf(text, piecesOf(text), most).map((run) => text.slice(run[0].start, run.at(-1).end));
    expect(cut("the good the good! the good the good.", 7)).toEqual(["the good the good!", "the good the good."]);
    expect(cut("unhappy unhappy unhappy", 5)).toEqual(["unhappy unhappy", "unhappy"]);
    expect(cut("abcdefg", 5)).toEqual(["abcd", "efg"]);
  });
});

describe("the encoder", () => {
  test("pools the first state, the mean state, and the states of a mention", () => {
    const text = "the unhappy dog";
    const states = statesOf([0, ...piecesOf(text).map(({ id }) => id), 2]);
    const [{ vector, toward, embedding }] = encoder.encode([text], {
      mentions: [[{ start: 4, end: 11 }]],
      embeds: true,
    });
    const mean = meanOf(states);
    expect(errorOf(vector, [...states[0], ...mean])).toBeLessThan(0.03);
    expect(errorOf(toward, [...meanOf(states.slice(2, 4)), ...states[0]])).toBeLessThan(0.03);
    expect(
      errorOf(
        embedding,
        mean.map((value) => value / Math.hypot(...mean)),
      ),
    ).toBeLessThan(0.03);
  });

  test("reads a long text whole, and toward a mention in the window that has it", () => {
    const [first, last] = ["the good dog was here!", "The cat is not unhappy."];
    const mentions = (text) => [{ start: text.indexOf("cat"), end: text.indexOf("cat") + 3 }];
    const texts = [first, last, `${first} ${last}`];
    const [a, b, both] = encoder.encode(texts, { mentions: [undefined, mentions(last), mentions(texts[2])] });
    const mean = Array.from(a.vector, (value, i) => (value * a.tokens + b.vector[i] * b.tokens) / both.tokens);
    expect(errorOf(both.vector, mean)).toBeLessThan(1e-5);
    expect(both.toward).toEqual(b.toward);
  });

  test("gives a text the same result alone, among others, and twice over", () => {
    const isAlone = (texts) => {
      const all = [...texts, ...texts, texts.join(". ")];
      expect(encoder.encode(all, { embeds: true })).toEqual(
        all.flatMap((text) => encoder.encode([text], { embeds: true })),
      );
    };
    fc.assert(fc.property(fc.array(anyText, { maxLength: 5 }), isAlone), { seed: 1, numRuns: 10 });
  });

  test("cannot read a text of which it cannot spell most letters", () => {
    const results = encoder.encode(["@ann @bo Καλό http://a.example", "the good Ж", "🙃🙃 12", " "], { embeds: true });
    expect(results).toMatchObject([
      { isForeign: true, words: 1, knownWords: 0 },
      { isForeign: false, words: 3, knownWords: 2 },
      { isForeign: false, words: 0 },
      { isForeign: false, tokens: 0, embedding: new Float32Array(128) },
    ]);
  });

  test("counts the pieces of each class, over all windows", () => {
    // The fixture's class of a piece is its length.
    const [{ spelling }] = encoder.encode(["the unhappy ".repeat(20)]);
    expect([...spelling.subarray(0, 7)]).toEqual([0, 0, 0, 20, 20, 20, 0]);
  });

  test("refuses weights whose sizes disagree", () => {
    const layers = [{ ...data.layers[0], projection: data.layers[0].contraction }];
    expect(() => openTransformer({ ...data, layers })).toThrow("sizes");
  });
});
