import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Mark } from "./scope.js";
import { isNegated, tokenize } from "./tokenize.js";

const forms = (text) => tokenize(text).map(({ form }) => form);
const typed = (text) => tokenize(text).map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`);
const marked = (text, mark) => tokenize(text).flatMap(({ form, marks }) => (marks & mark ? form : []));

describe("kinds and spans", () => {
  test.each([
    ["@ana_b,your #BestDay", ["mention @ana_b", "punctuation ,", "word your", "hashtag #BestDay"]],
    ["see https://a.example/x?y=1&copy=2.", ["word see", "url https://a.example/x?y=1&copy=2", "punctuation ."]],
    ["neathttps://a.example/1", ["word neat", "url https://a.example/1"]],
    ["#neathttp://a.example", ["hashtag #neat", "url http://a.example"]],
    ["www.example.org or pic.example.com/a1", ["url www.example.org", "word or", "url pic.example.com/a1"]],
    ["me@example.org", ["url me@example.org"]],
    ["@ana@example.social hi", ["mention @ana@example.social", "word hi"]],
    ["@ana.bsky.social, hi", ["mention @ana.bsky.social", "punctuation ,", "word hi"]],
    ["#1", ["punctuation #", "number 1"]],
    ["@shop.Thanks", ["mention @shop", "punctuation .", "word Thanks"]],
    ["fine.Come in", ["word fine", "punctuation .", "word Come", "word in"]],
    ["$3.39 at 10:30", ["punctuation $", "number 3.39", "word at", "number 10:30"]],
    ["thanks:) :-( <3 xD", ["word thanks", "emoticon :)", "emoticon :-(", "emoticon <3", "emoticon xD"]],
    ["Note:Don't", ["word Note", "punctuation :", "word Don't"]],
    ["(page 18)", ["punctuation (", "word page", "number 18", "punctuation )"]],
    ["<30", ["punctuation <", "number 30"]],
    ["ok😡😡", ["word ok", "emoji 😡", "emoji 😡"]],
    ["👨‍👩‍👧🇩🇪🇫🇷👍🏿1️⃣", ["emoji 👨‍👩‍👧", "emoji 🇩🇪", "emoji 🇫🇷", "emoji 👍🏿", "emoji 1️⃣"]],
    ["a &amp; b &lt;3", ["word a", "punctuation &amp;", "word b", "emoticon &lt;3"]],
    ["what?!?! f**k...", ["word what", "punctuation ?!?!", "word f**k", "punctuation ..."]],
    ["'quoted'", ["punctuation '", "word quoted", "punctuation '"]],
    [" \t\r\n\u200b ", []],
  ])("%j", (text, expected) => expect(typed(text)).toEqual(expected));
});

test.each([
  ["I don’t", "i don't"],
  ["I don`t", "i don't"],
  ["I dont", "i don't"],
  ["I don&#39;t", "i don't"],
  ["I don&#x2019;t", "i don't"],
  ["a\u00a0b\u3000c\u2028d&nbsp;e", "a b c d e"],
  ["gl\u00ado\u2060ri\u200bous\ufeff", "glorious"],
  ["𝗯𝗼𝗹𝗱 𝓈𝒸𝓇𝒾𝓅𝓉 ｗｉｄｅ ⓡⓞⓤⓝⓓ ꜱᴍᴀʟʟ 🅱🅾🆇 u̲n̲d̲e̲r̲", "bold script wide round small box under"],
  ["cafe\u0301 CAFÉ", "cafe cafe"],
  ["SOOOOO goood!!!! 1000 :))))", "soo good !! 1000 :))"],
  ["❤️ 👋🏽", "❤ 👋"],
  ["constructor toString", "constructor tostring"],
])("%j has the forms %j", (text, expected) => expect(forms(text).join(" ")).toBe(expected));

describe("scopes", () => {
  test.each([
    ["I do not like it, really", ["like", "it"]],
    ["wasnt good but cheap", ["good"]],
    ["NEVER again :( bye", ["again"]],
    ["no a b c d e f g h", ["a", "b", "c", "d", "e", "f"]],
    ["a knot tied", []],
  ])("negation in %j", (text, expected) => {
    expect(tokenize(text).flatMap((token) => (isNegated(token) ? token.form : []))).toEqual(expected);
  });

  test("a contrast reaches to both ends of its sentence", () => {
    const text = "Hi. Nice view BUT cold. Bye";
    expect(marked(text, Mark.conceded)).toEqual(["nice", "view"]);
    expect(marked(text, Mark.contrasted)).toEqual(["but", "cold", "."]);
  });

  test("a question mark reaches back to the start of its sentence", () => {
    expect(marked("Hi! Any good? Yes", Mark.questioned)).toEqual(["any", "good", "?"]);
  });
});

test("spaces between words are all alike", () => {
  const word = fc.stringMatching(/^[a-z]{1,8}$/);
  const gap = fc.constantFrom(" ", "\n", "\r\n", "\t", "\u00a0", "\u2003", "  ", "&#32;");
  fc.assert(
    fc.property(fc.array(word), gap, (words, space) => {
      expect(forms(words.join(space))).toEqual(forms(words.join(" ")));
    }),
    { seed: 1 },
  );
});

test.each([
  "a",
  "😀",
  ".",
  "\u200d",
  "7",
  "#a",
  "a.",
  "a@",
  "@",
  "&",
  "&#",
  ":",
  ":)",
  "but ",
  "not ",
  "?",
  "http://",
  "a*",
  "😀\u200d",
])("100,000 characters of %j are tokenised", (piece) => {
  const text = piece.repeat(100_000).slice(0, 100_000);
  expect(tokenize(text).every(({ start, end }) => start < end && end <= text.length)).toBe(true);
});
