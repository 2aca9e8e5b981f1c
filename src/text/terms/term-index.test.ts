import { expect, test } from "vitest";
import { contentWords } from "./content-words.js";
import { evidence, TermIndex, without } from "./term-index.js";

/** What sets `inside` apart from sixty other posts. Each text is a voice of its own, unless it has a `family`. */
function distinctive(inside) {
  const posts = [...inside, ...Array(60).fill("a tram with a view")].map((post, at) => ({
    text: post.text ?? post,
    family: post.family ?? at,
  }));
  const index = new TermIndex(posts);
  const [part, whole] = [inside, posts].map((some) => index.profile([...some.keys()]));
  return index.distinctive(part, without(whole, part), { most: 10 });
}

test("the log-likelihood ratio is the one worked out by hand", () => {
  // 30 of 100 against 10 of 100: each side expects 20 and 80.
  const byHand = 2 * (30 * Math.log(1.5) + 70 * Math.log(0.875) + 10 * Math.log(0.5) + 90 * Math.log(1.125));
  expect(evidence(30, 100, 10, 100)).toBeCloseTo(byHand, 9);
  expect(evidence(10, 100, 30, 100)).toBe(0);
});

test("terms are phrases where they can be, one for each stem, and never what all posts share", () => {
  const inside = [
    ...Array(12).fill("@tram the Signal failure is on my tram again, a signal failure"),
    ...Array(9).fill("my tram is delayed https://example.com"),
    ...Array(8).fill("a tram with delays and a #FAIL"),
    ...Array(7).fill("tram is not working"),
    ...Array(6).fill("the tram is a constructor"),
    "a tram with a rarity",
  ];
  expect(distinctive(inside)).toEqual([
    { text: "signal failure", count: 12 },
    { text: "delayed", count: 9 },
    { text: "#fail", count: 8 },
    { text: "not working", count: 7 },
    { text: "constructor", count: 6 },
  ]);
});

test("a repeated joke gives no term, even with talk of it, but a term's count has its copies", () => {
  const inside = [
    ...Array(40).fill({ text: "tramtastic", family: -1 }),
    ...Array(10).fill("what is tramtastic"),
    ...Array(10).fill("a delay"),
    ...Array(3).fill({ text: "a delay", family: -2 }),
  ];
  expect(distinctive(inside)).toEqual([{ text: "delay", count: 13 }]);
});

test.each([
  ["de", "Der Zug ist wieder zu spät", "zug spät"],
  ["es", "que la maleta se perdió", "maleta perdió"],
  ["fr", "je n'ai plus l'application", "application"],
  ["zh", "我的行李丢了", "行李"],
  ["en", "the war will die down #Zürich".normalize("NFD"), "war die #zürich"],
])("in %s, %j is about %j", (language, text, words) => {
  expect(contentWords(text, language).filter(Boolean).join(" ")).toBe(words);
});

test("a word is no sign of a label just because its language's posts have that label more often", () => {
  const posts = [
    ...Array(30).fill({ text: "Moin, Verspätung", language: "de" }),
    ...Array(10).fill({ text: "delay", language: "en" }),
    ...Array(10).fill({ text: "Moin, Aussicht", language: "de" }),
    ...Array(90).fill({ text: "view", language: "en" }),
  ].map((post, family) => ({ ...post, family }));
  const index = new TermIndex(posts);
  const [part, whole] = [40, 140].map((count) => index.profile([...Array(count).keys()]));
  const terms = index.distinctive(part, without(whole, part), { most: 10 });
  expect(terms.map(({ text }) => text)).toEqual(["verspätung", "delay"]);
});
