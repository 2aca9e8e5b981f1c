import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load } from "../src/index.js";
import { modelStamp } from "../src/model/model-file.js";
import { encodePlainData } from "../src/storage/plain-data.js";

const versions = Array.from({ length: modelStamp.version }, (_, index) => index + 1);
const nearly = (prediction) =>
  JSON.parse(JSON.stringify(prediction), (_, value) => (typeof value === "number" ? expect.closeTo(value, 4) : value));

describe.each(versions)("format version %i", (version) => {
  const folder = `test/fixtures/models-${version}`;
  const { texts, predictions } = JSON.parse(readFileSync(`${folder}/expected.json`, "utf8"));

  test.each(readdirSync(folder).filter((file) => file.endsWith(".senttwi")))("%s predicts as it did", async (file) => {
    const model = await load(`${folder}/${file}`);
    const expected = nearly(predictions[file.replace(".senttwi", "")]);
    expect(model.classifyMany(texts)).toEqual(expected);
    expect((await load(model.toBytes())).classifyMany(texts)).toEqual(expected);
    expect(model.card.counts).toEqual([4, 4, 4]);
  });
});

test("a model of a later format version says to upgrade", async () => {
  await expect(load(encodePlainData({}, { ...modelStamp, version: modelStamp.version + 1 }))).rejects.toThrow(
    "Upgrade with",
  );
});
