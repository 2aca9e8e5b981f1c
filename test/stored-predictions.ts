import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "vitest";

/** Each model file in a folder of test/fixtures, with some inputs and what it predicted when it was saved. */
export function storedPredictions(folder) {
  const { texts, predictions } = JSON.parse(
    readFileSync(`test/fixtures/${folder}/expected.json`, "utf8"),
    (_, value) => (typeof value === "number" ? expect.closeTo(value, 4) : value),
  );
  return readdirSync(`test/fixtures/${folder}`)
    .filter((file) => file.endsWith(".senttwi"))
    .map((file) => basename(file, ".senttwi"))
    .map((name) => ({
      name,
      path: `test/fixtures/${folder}/${name}.senttwi`,
      inputs: texts,
      expected: predictions[name],
    }));
}
