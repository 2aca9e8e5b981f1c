import { expect, test } from "vitest";
import { evaluate, evaluateAsync, explainAsync, load } from "../index.js";
import { batchesOf } from "./async-model.js";

const model = await load();
const outside = { labels: model.labels, classifyAsync: (inputs) => model.classifyAsync(inputs) };
const texts = ["I love it", "", "so awful ".repeat(50)];

test("classifyAsync takes texts and posts, and rejects what classify refuses", async () => {
  expect(await model.classifyAsync([texts[0], { text: texts[2] }])).toEqual(model.classifyMany([texts[0], texts[2]]));
  await expect(model.classifyAsync("one")).rejects.toThrow("takes a list");
  await expect(model.classifyAsync([null])).rejects.toThrow("not null");
});

test("a model with only the asynchronous interface is explained and evaluated as ours are", async () => {
  expect(await explainAsync(outside, texts)).toEqual(texts.map((text) => model.explain(text)));
  const examples = texts.map((text) => ({ text, label: "positive" }));
  expect(await evaluateAsync(outside, examples)).toEqual(evaluate(model, examples));
});

test("batches keep the order, and end once they have enough characters", () => {
  expect([...batchesOf(["ab", "cd", "efghijk", "", "l"], 5)]).toEqual([["ab", "cd"], ["efghijk"], ["", "l"]]);
});
