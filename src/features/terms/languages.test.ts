import { expect, test } from "vitest";
import { train } from "../../index.js";
import { Document } from "../../text/document.js";
import { characters } from "./characters.js";
import { areEnglish } from "./english.js";
import { words } from "./words.js";

const documentsOf = (texts) => texts.map((text) => new Document(text));

function termsIn(extractor, text, options = {}) {
  const chosen = { ...extractor.options.parse({ keepRareTerms: true }), ...options };
  return extractor.columns(extractor.fit(documentsOf([text]), chosen)).toSorted();
}

test.each([
  ["Año ano #AÑO an\u0303o a&ntilde;o", "ano año"],
  ["ÉTÉ, c’est çaaaa", ", c'est çaa été"],
  ["мой мои всё", "всё мои мой"],
  ["İyi iyi", "iyi"],
  ["má mà mã mạ", "mà má mã mạ"],
  ["𝐜𝐚𝐟é 😀", "café 😀"],
  ["我喜欢这个手机", "我 喜欢 这个 手机"],
  ["この映画は最高", "この 映画 は 最高"],
  ["อาหารอร่อยมาก", "อาหาร อร่อย มาก"],
])("the words of %s", (text, expected) => {
  expect(termsIn(words, text)).toEqual(expected.split(" ").toSorted());
});

test("options that were saved without `accents` and `segment` read as before", () => {
  expect(termsIn(words, "año この映画", { accents: undefined, segment: undefined })).toEqual(["ano", "この映画"]);
});

test("a long run without spaces loses no character", () => {
  const document = new Document("映画".repeat(20_000));
  const fitted = words.fit([document], words.options.parse({ keepRareTerms: true }));
  const row = [];
  words.extractor(fitted)(document, (column, count) => row.push([words.columns(fitted)[column], count]));
  expect(row).toEqual([["映画", 20_000]]);
});

test("character n-grams stay inside a token, keep an emoji whole, and are shorter for Chinese", () => {
  expect(termsIn(characters, "Né 😀", { ngrams: [3, 4] })).toEqual([" ne", " ne ", " 😀 ", "ne "]);
  expect(termsIn(characters, "好吃", { ngrams: [2, 2] })).toEqual([" ", "吃", "好"]);
});

test.each([
  [true, "Still no sign of my lamp", "@acme thanks for the quick refund", "great product, fast delivery"],
  [false, "Die Landung war gut, so wie in Rom", "Das Essen war kalt"],
  [false, "Me encanta ir a la playa", "No me gusta nada este sitio"],
  [false, "この映画は最高でしたがあの俳優は好きではありません", "a の"],
])("English: %s, %s", (expected, ...texts) => expect(areEnglish(documentsOf(texts))).toBe(expected));

test.each([
  ["Spanish", ["el", "un", "este", "otro", "mi"], (word, end) => `${word} ${end}`, ["año", "ano"]],
  [
    "Japanese",
    ["この映画", "あの店", "今日の料理", "その本", "新しい電話"],
    (word, end) => `${word}は${end}でした`,
    ["最高", "最悪"],
  ],
  [
    "Chinese",
    ["这部电影", "那家饭店", "今天的菜", "这本书", "新手机"],
    (word, end) => `我觉得${word}非常${end}`,
    ["精彩", "糟糕"],
  ],
  ["Thai", ["อาหาร", "หนัง", "ร้าน", "เพลง", "โรงแรม"], (word, end) => `${word}นี้${end}มาก`, ["ดี", "แย่"]],
])("the defaults learn %s from eight posts", async (_language, [unseen, ...subjects], write, ends) => {
  const examples = subjects.flatMap((subject) =>
    ends.map((end, index) => ({ text: write(subject, end), label: `kind ${index}` })),
  );
  const predictions = (await train(examples)).classifyMany(ends.map((end) => write(unseen, end)));
  expect(predictions.map(({ label }) => label)).toEqual(["kind 0", "kind 1"]);
  expect(predictions.some(({ rejected }) => rejected)).toBe(false);
});
