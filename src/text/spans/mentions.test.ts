import fc from "fast-check";
import { expect, test } from "vitest";
import { mentionFinder } from "./mentions.js";

const found = (text, target) => mentionFinder(target)(text).map(({ start, end }) => text.slice(start, end));

test.each([
  ["Lovely screen, awful BATTERY", "battery", ["BATTERY"]],
  ["@Acme, #acme and Acme's van", "acme", ["@Acme", "#acme", "Acme"]],
  ["acme again", "@Acme", ["acme"]],
  ["a cat in the category of bobcats, @cat_food", "cat", ["cat"]],
  ["I don't trust Don", "don", ["Don"]],
  ["Blue  Jet, blue-jet, #BlueJet, bluejet", "Blue Jet", ["Blue  Jet", "blue-jet", "#BlueJet"]],
  ["the NESTLE bar, Nestle\u0301", "Nestlé", ["NESTLE", "Nestle\u0301"]],
  ["Joe’s is shut", "joe's", ["Joe’s"]],
  ["B&amp;Q or B & Q", "B&Q", ["B&amp;Q", "B & Q"]],
  ["C is not C++", "c++", ["C++"]],
  ["abc a.c", "a.c", ["a.c"]],
  ["anything (at all)", ".*", []],
  ["see https://example.com/acme", "acme", []],
  ["_acme_ and **acme**", "acme", ["_acme_", "acme"]],
  ["这个电池很差", "电池", ["电池"]],
  ["ΟΔΟΣ, Straße", ["οδος", "STRASSE"], ["ΟΔΟΣ", "Straße"]],
  ["Acme Air or AA or Acme", ["acme", "Acme Air", "aa"], ["Acme Air", "AA", "Acme"]],
])("%s names %s", (text, target, expected) => {
  expect(found(text, target)).toEqual(expected);
});

test.each([[""], ["  "], ["@"], ["#"], [[]], [["a", ""]], [3], [undefined], ["x".repeat(1001)]])(
  "%j is refused as a target",
  (target) => {
    expect(() => mentionFinder(target)).toThrow(/target/);
  },
);

test("any text is found wherever it stands between spaces, and the spans are in order and apart", () => {
  const target = fc.string({ unit: "grapheme" }).map((text) => `x${text}`);
  fc.assert(
    fc.property(target, fc.integer({ min: 1, max: 5 }), (spelling, count) => {
      const spans = mentionFinder(spelling)(`${spelling} 0000000 `.repeat(count));
      expect(spans).toHaveLength(count);
      expect(spans.every(({ start, end }, index) => start < end && start >= (spans[index - 1]?.end ?? 0))).toBe(true);
    }),
    { seed: 1 },
  );
});

test("searching only the likely part of a text finds what searching all of it does", () => {
  const parts =
    "acme|Acme|ACMÉ|@|#|corp|Corp's|acmecorp|_acme_|&amp;|&#97;cme|c++|AT&T|-|\u200b|😍|❤\ufe0f|\ufe0f|🅰cme|…|the|x|http://acme.example".split(
      "|",
    );
  const text = fc.array(fc.tuple(fc.constantFrom(...parts), fc.constantFrom("", " ", "  ", "\n")), { maxLength: 12 });
  // With so many spellings, a text is searched whole.
  const others = Array.from({ length: 40 }, (_, index) => `other${index}`);
  for (const target of ["acme", "Acme Corp", "c++", "AT&T", "the acme corp"]) {
    const [partly, wholly] = [mentionFinder(target), mentionFinder([target, ...others])];
    fc.assert(
      fc.property(text, (pairs) => {
        expect(partly(pairs.flat().join(""))).toEqual(wholly(pairs.flat().join("")));
      }),
      { seed: 1, numRuns: 1000 },
    );
  }
});
