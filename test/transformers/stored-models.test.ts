import { join } from "node:path";
import { expect, test } from "vitest";
import { loadTransformer } from "../../src/transformers.js";
import { scratchFolder } from "../command.js";
import { storedPredictions } from "../stored-predictions.js";

test.each(storedPredictions("encoder-models-1"))("$name predicts as it did", async ({ path, inputs, expected }) => {
  const model = await loadTransformer(path);
  expect(await model.classifyAsync(inputs)).toEqual(expected);
  const again = join(scratchFolder(), "again.senttwi");
  await model.save(again);
  expect(await (await loadTransformer(again)).classifyAsync(inputs)).toEqual(expected);
});
