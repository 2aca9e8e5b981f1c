import { expect, test } from "vitest";
import { remembering } from "./remembering.js";

test("a text is encoded once, and once more toward each target", () => {
  const asked = [];
  const encode = (texts, { mentions }) => texts.map((text, at) => ({ tokens: asked.push([text, mentions[at]]) }));
  const encoder = remembering({ width: 1, embeddingWidth: 1, encode });
  const turns = (texts, options = {}) => encoder.encode(texts, options).map(({ tokens }) => tokens);
  const span = [{ start: 0, end: 1 }];
  expect(turns(["a", "b"])).toEqual([1, 2]);
  expect(turns(["b", "a", "c", "a"], { mentions: [undefined, span] })).toEqual([2, 3, 4, 1]);
  expect(asked.slice(2)).toEqual([
    ["a", span],
    ["c", undefined],
  ]);
});
