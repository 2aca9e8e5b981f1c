import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { load } from "../../src/index.js";
import { loadTransformer } from "../../src/transformers.js";
import { scratchFolder } from "../command.js";
import { testEncoder } from "../encoder-conformance.js";
import { storedPredictions } from "../stored-predictions.js";

test.each(storedPredictions("encoder-models-1"))("$name predicts as it did", async ({ path, inputs, expected }) => {
  const model = await loadTransformer(path);
  expect(await model.classifyAsync(inputs)).toEqual(expected);
  const again = join(scratchFolder(), "again.senttwi");
  await model.save(again);
  await expect(load(again)).rejects.toThrow("loadTransformer");
  expect(await (await loadTransformer(again)).classifyAsync(inputs)).toEqual(expected);
});

describe("an ONNX encoder", async () => {
  testEncoder((await loadTransformer("test/fixtures/encoder-models-1/logistic.senttwi")).encoder);
});
