import { expect, test } from "vitest";
import { Random } from "../../src/math/random.js";
import { argMax, sum } from "../../src/math/vector.js";
import { emojiPolarity, withEvidence } from "../texts/emoji.js";
import { generate } from "../texts/grammar/generate.js";
import { negate } from "../texts/negate.js";
import { fingerprint } from "../texts/test-copies.js";
import { encodeExamples } from "./student/encode.js";
import { bundledModel } from "./student/model.js";
import { suiteWords } from "./suite/words.js";
import { teacherInput } from "./teacher/input.js";

const random = new Random(1);
const sentences = Array.from({ length: 5000 }, () => generate({ random }));

test("every form of the grammar is expanded to the end, with none of the suite's words", () => {
  expect(sentences.filter(({ text }) => /[{}<>[\]|=_]|undefined/.test(text))).toEqual([]);
  expect(
    sentences.filter(({ text }) =>
      text
        .toLowerCase()
        .split(/\W+/)
        .some((word) => suiteWords.has(word)),
    ),
  ).toEqual([]);
});

test("a generated target is a whole word, and all scores are distributions", () => {
  for (const { text, scores = [1], targets } of sentences) {
    expect(sum(scores)).toBeCloseTo(1, 9);
    for (const { start, end } of targets) expect(` ${text} `.slice(start, end + 2)).toMatch(/^\W[@$\w]\w*\W$/);
  }
});

test.each([
  ["The soup is hot", "The soup is not hot"],
  ["I love it", "I don't love it"],
  ["It isn’t fair", "It is fair"],
  ["We don't mind", "We mind"],
  ["Lovely soup", undefined],
])("%j, negated, is %j", (text, negated) => expect(negate(text)).toBe(negated));

test("the teacher reads no emoji, handle or link, and a target keeps its words", () => {
  const text = "😍  @ann fish &amp; chips https://a.example/1 rock";
  const input = teacherInput(text, [{ start: text.indexOf("chips"), end: text.indexOf(" http") }]);
  expect(input.text).toBe("@user fish & chips http rock");
  expect(input.text.slice(input.targets[0].start, input.targets[0].end)).toBe("chips");
});

test("a smile speaks for positive, a frown for negative, and a pin for nothing", () => {
  const after = (text) => withEvidence([0.3, 0.4, 0.3], emojiPolarity(text));
  expect(["so 😊", "so 😠", "so 📌"].map((text) => argMax(after(text)))).toEqual([2, 0, 1]);
});

test("a copy of a test post is kept out, however it is spelt", () => {
  const isTestCopy = (text) => fingerprint(text) === fingerprint("@ann What a day! http://a.example");
  const examples = () => ["RT @bo: what a DAY", "What a night"].map((text) => ({ text, scores: [0, 0, 1] }));
  const vocabulary = { encode: (text) => ({ ids: [text.length], marks: [0] }) };
  expect([...encodeExamples([{ weight: 1, examples }], vocabulary, isTestCopy).sequences.ids]).toEqual([12]);
});

test.each(["evaluate", "research"])("a model that read a source for %s is refused", (use) => {
  const sources = [{ file: "semeval/2017test.tsv", authors: "", licence: "", use }];
  expect(() => bundledModel({}, { scores: [] }, sources)).toThrow("semeval/2017test.tsv may not go into");
});
