// The packed model against PyTorch's outputs for invented texts, which pack.ts copies beside it.
import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { pieceCutter } from "../../src/encoders/transformer/pieces.js";
import { wordsOf } from "../../src/encoders/transformer/words.js";
import { load, Model } from "../../src/index.js";
import { argMax } from "../../src/math/vector.js";

const deep = await load("deep");
const { encoder, heads } = Model.dataOf(deep).classifier;
const reference = JSON.parse(readFileSync("test/fixtures/deep-reference.json", "utf8"));
const languageOf = ({ language }) => heads.language.names[argMax(language)];
const predictions = await deep.classifyAsync(reference.map(({ text }) => ({ text, isPiece: true })));
const shareWhere = (isSame) =>
  reference.filter((row, index) => isSame(row, predictions[index])).length / reference.length;

test("the file is at most 32 MB", () => {
  expect(statSync("models/deep.senttwi").size).toBeLessThanOrEqual(32e6);
});

test("each text is cut into PyTorch's pieces", () => {
  const cut = pieceCutter(encoder);
  for (const { text, ids } of reference)
    expect(
      [
        0,
        ...wordsOf(text)
          .flatMap(cut)
          .map(({ id }) => id),
        2,
      ],
      text,
    ).toEqual(ids);
});

test("the labels are PyTorch's on 99% of the texts", () => {
  const labelOf = ({ sentiment: [one, two, three, four, five] }) =>
    deep.labels[argMax([one + two, three, four + five])];
  expect(shareWhere((row, { label }) => label === labelOf(row))).toBeGreaterThanOrEqual(0.99);
});

test("the score, the emotions, the signals and the language are near PyTorch's", () => {
  const errors = reference.flatMap((row, index) => {
    const { score, emotions, signals, language } = predictions[index];
    const expected = row.sentiment.reduce((sum, share, point) => sum + (share * (point - 2)) / 2, 0);
    const [found, wanted] = [
      [score, ...Object.values(emotions), ...Object.values(signals)],
      [expected, ...row.emotions, ...row.signals],
    ];
    return language === undefined ? [] : found.map((value, place) => Math.abs(value - wanted[place]));
  });
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.01);
  expect(shareWhere((row, { language }) => language === languageOf(row))).toBeGreaterThan(0.85);
});
