import { expect, test } from "vitest";
import { fallbackCurve, fallbackPoint } from "../metrics/fallback-curve.js";
import { explainAsync } from "./explain.js";
import { withFallback } from "./fallback.js";

/** A model that says "yes" with the score that `sure` gives a text, and notes what it is asked. */
function stub(sure, labels = ["no", "yes"]) {
  const asked = [];
  const predict = (input) => {
    const text = input.text ?? input;
    asked.push(text);
    const scores = { no: 1 - sure(text), yes: sure(text) };
    return { label: "yes", scores, coverage: 1, ...(text === "foreign" && sure(text) === 1 && { rejected: true }) };
  };
  return { labels, asked, classifyAsync: async (inputs) => [...inputs].map(predict) };
}

test("only unsure and rejected posts are sent on, and each answer names its model", async () => {
  const [small, large] = [stub((text) => Number(text) || 1), stub(() => 0.99)];
  const model = withFallback(small, large, { below: 0.7, names: ["small", "large"] });
  const answers = await model.classifyAsync(["0.9", { text: "0.6" }, "0.7", "foreign"]);
  expect(large.asked).toEqual(["0.6", "foreign"]);
  expect(answers.map(({ model, scores, rejected }) => [model, scores.yes, rejected])).toEqual([
    ["small", 0.9, undefined],
    ["large", 0.99, undefined],
    ["small", 0.7, undefined],
    ["large", 0.99, undefined],
  ]);
});

test("a post is explained by the one model that answered it", async () => {
  const [small, large] = [stub((text) => (text.includes("good") ? 0.9 : 0.55)), stub(() => 0.99)];
  const [{ tokens }] = await explainAsync(withFallback(small, large, { below: 0.7 }), ["good day"]);
  expect(tokens[0].contribution).toBeCloseTo(0.35, 9);
  expect(large.asked).toEqual([]);
});

test("other labels, and a threshold that is no score, are refused", () => {
  const small = stub(() => 1);
  expect(() =>
    withFallback(
      small,
      stub(() => 1, ["no", "maybe", "yes"]),
    ),
  ).toThrow('"maybe"');
  expect(() => withFallback(small, small, { below: 70 })).toThrow("from 0 to 1");
});

test("the curve runs from the first model's accuracy to the fallback's", () => {
  const posts = [
    [0, 1, 0, 0.5],
    [0, 0, 0, 0.625],
    [1, 0, 1, 0.75],
    [1, 1, 0, 0.875],
  ].map(([truth, first, fallback, sureness]) => ({ truth, first, fallback, sureness, count: 3 }));
  expect(fallbackPoint(["no", "yes"], posts, 0.8)).toMatchObject({ share: 0.75, accuracy: 1 });
  expect(fallbackCurve(["no", "yes"], posts).map(({ share, accuracy }) => [share, accuracy])).toEqual([
    [0, 0.5],
    [0.25, 0.75],
    [0.5, 0.75],
    [0.75, 1],
    [1, 0.75],
  ]);
});
