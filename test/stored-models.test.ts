import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load } from "../src/index.js";
import { modelStamp } from "../src/model/model-file.js";
import { encodePlainData } from "../src/storage/plain-data.js";
import { storedPredictions } from "./stored-predictions.js";

const folders = readdirSync("test/fixtures").filter((name) => name.startsWith("models-"));

test("every format version has its fixtures", () => {
  for (let version = 1; version <= modelStamp.version; version++) expect(folders).toContain(`models-${version}`);
});

describe.each(folders)("%s", (folder) => {
  test.each(storedPredictions(folder))("$name predicts as it did", async ({ path, inputs, expected }) => {
    const model = await load(path);
    expect(await model.classifyAsync(inputs)).toEqual(expected);
    const again = await load(model.toBytes());
    expect(await again.classifyAsync(inputs)).toEqual(expected);
    expect(again.card).toEqual(model.card);
    expect(model.card.counts).toHaveLength(model.labels.length);
  });
});

test("a model of a later format version says to upgrade", async () => {
  await expect(load(encodePlainData({}, { ...modelStamp, version: modelStamp.version + 1 }))).rejects.toThrow(
    "Upgrade with",
  );
});
