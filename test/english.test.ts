import { expect, test } from "vitest";
import * as embedded from "../dist/english.js";
import * as fromFile from "../dist/english-node.js";
import { inventPosts } from "../scripts/invented-posts.js";
import { load } from "../src/index.js";

// By its path, the file is checked and copied like any other.
const model = await load("models/bundled.senttwi");
const texts = [...inventPosts(200)].map(({ text }) => text).concat("", "Die Landung war sehr gut und schnell");
const review = "Lovely screen. Awful battery 😡";

test.each([
  ["inside", embedded],
  ["read in place", fromFile],
])("senttwi/english, with the model %s, answers as the model's file does", async (_how, english) => {
  expect(texts.map(english.classify)).toEqual(model.classifyMany(texts));
  expect(english.classifyMany(texts)).toEqual(model.classifyMany(texts));
  expect([review].map(english.explain)).toEqual([model.explain(review)]);
  expect(english.classifySentences(review)).toEqual(model.classifySentences(review));
  expect(english.classifyTarget(review, "battery")).toEqual(model.classifyTarget(review, "battery"));
  expect(() => english.classify(undefined)).toThrow(english.SenttwiError);

  const words = { zorblat: 3 };
  const own = await load(model, { words });
  expect(english.withWords(words).classify("so zorblat")).toEqual(own.classify("so zorblat"));
  expect(english.classify("so zorblat")).toEqual(model.classify("so zorblat"));
});

test("load takes a Blob, and names a File that is no model", async () => {
  expect((await load(new Blob([model.toBytes()]))).classify(review)).toEqual(model.classify(review));
  await expect(load(new File(["text,label"], "posts.csv"))).rejects.toThrow("posts.csv: this is not a senttwi model");
});
