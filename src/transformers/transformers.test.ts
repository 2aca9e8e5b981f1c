// What needs no Transformers.js. test/transformers runs real models.
import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../math/vector.js";
import { batchesByLength, piecesOf } from "./batches.js";
import { outputLabels } from "./label-names.js";
import { maskPost } from "./mask.js";
import { pool, statedPooling } from "./pooling.js";
import { findSource } from "./source.js";

test.each([
  ["@ann_b thanks! https://t.co/x1 www.example.com/a", "@user thanks! http http"],
  [".@Acme's fares &amp; fees 😡 #fail", ".@user's fares & fees 😡 #fail"],
  ["write to ann@example.com @ noon", "write to http @ noon"],
  [" \n", ""],
])("%j is masked as %j", (text, masked) => {
  expect(maskPost(text)).toBe(masked);
});

test("pieces hold every token once, in order, and are equally long", () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(), { maxLength: 200, size: "max" }),
      fc.integer({ min: 1, max: 60 }),
      (ids, longest) => {
        const pieces = piecesOf(ids, 0, longest);
        const lengths = pieces.map((piece) => piece.ids.length);
        expect(pieces.flatMap((piece) => piece.ids)).toEqual(ids);
        expect(Math.max(...lengths)).toBeLessThanOrEqual(Math.min(longest, Math.min(...lengths) + 1));
        expect(sum(pieces.map(({ share }) => share))).toBeCloseTo(1, 9);
      },
    ),
    { seed: 1 },
  );
});

test("a batch has one length and a bounded size, and no piece is lost", () => {
  const lengths = [3, 600, 3, 0, 254, 254, 254, 600, 3];
  const batches = batchesByLength(lengths.map((length, text) => ({ text, ids: Array(length).fill(1), share: 1 })));
  expect(batches.map((batch) => batch.map(({ text }) => text))).toEqual([[3], [0, 2, 8], [4, 5], [6], [1], [7]]);
});

const labelsOf = (id2label, given, more) =>
  outputLabels({ architectures: ["BertForSequenceClassification"], id2label, ...more }, "m", given);

test("labels come from the configuration, or else from the call", () => {
  expect(labelsOf({ 2: "NEU", 0: "POSITIVE", 1: "Negative" })).toEqual(["positive", "negative", "neutral"]);
  expect(labelsOf({ 0: "LABEL_0", 1: "LABEL_1" }, ["ham", " spam"])).toEqual(["ham", "spam"]);
  expect(labelsOf({ 0: "1 star", 1: "2 stars" }, ["1", "2"])).toEqual(["1", "2"]);
  expect(labelsOf({ 0: "POSITIVE", 1: "NEGATIVE" }, ["negative", "positive"])).toEqual(["positive", "negative"]);
});

test("labels that are missing, too few or no choice of one are refused", () => {
  expect(() => labelsOf({ 0: "LABEL_0", 1: "LABEL_1" })).toThrow("--model-labels");
  for (const given of [["a"], ["a", "A"], ["a", ""], ["a", "b", "b"]]) {
    expect(() => labelsOf(undefined, given)).toThrow("2 different names");
  }
  expect(() => labelsOf({ 0: "LABEL_0" })).toThrow("one number");
  expect(() => labelsOf({ 0: "a", 1: "b" }, undefined, { problem_type: "multi_label_classification" })).toThrow(
    "apart",
  );
});

test("a name is a folder if there is one, and never leads out of the cache", () => {
  expect(findSource("src/text")).not.toHaveProperty("hub");
  expect(findSource("hf:src/text@v1.0").hub).toEqual({ repository: "src/text", revision: "v1.0" });
  expect(findSource("owner/name").name).toBe("hf:owner/name");
  for (const name of ["hf:name", "hf:../name", "hf:a/b/c", "hf:a/b@..", "hf:"]) {
    expect(() => findSource(name)).toThrow("hf:OWNER/NAME");
  }
  expect(() => findSource("./owner/name")).toThrow("no such folder");
});

test.each([
  [{ pooling_mode_cls_token: true, pooling_mode_mean_tokens: false }, [1, 8]],
  [{ pooling_mode_max_tokens: true }, [4, 8]],
  [{ pooling_mode_mean_sqrt_len_tokens: true }, [5, 6]],
  [{ pooling_mode_weightedmean_tokens: true }, [3, 2]],
  [{ pooling_mode_lasttoken: true }, [4, 2]],
  [{ pooling_mode_mean_tokens: true, pooling_mode_cls_token: true }, [1, 8, 2.5, 3]],
  [{ pooling_mode: ["mean", "cls"] }, [2.5, 3, 1, 8]],
  [{ pooling_mode: "cls", pooling_mode_mean_tokens: true }, [1, 8]],
  [{}, [2.5, 3]],
])("the pooling file %j gives %j", (file, expected) => {
  const states = Float64Array.of(1, 8, 2, 2, 3, 0, 4, 2);
  expect([...pool(states, 2, statedPooling(file, "m"))]).toEqual(expected.map((value) => expect.closeTo(value, 9)));
});

test("an unknown pooling is refused", () => {
  expect(() => statedPooling({ pooling_mode: "constructor" }, "m")).toThrow('pooled by "constructor"');
});
