import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { load, train } from "../src/index.js";
import { Model } from "../src/model/model.js";
import { encodeModel } from "../src/model/model-file.js";
import { detachedFaces, uprightFaces } from "../src/text/emoticon-shapes.js";
import { cues, firstCues } from "../src/text/scope.js";
import { slang } from "../src/text/slang.js";
import { stopWords } from "../src/text/stop-words.js";

const examples = ["food", "room", "staff"].flatMap((thing) => [
  { text: `${thing} good`, label: "positive" },
  { text: `${thing} not good`, label: "negative" },
]);

test.each([{}, { "text.lowercase": true }])("a model finds negations by the cues in its own file: %j", async (set) => {
  const data = Model.dataOf(await train(examples, { config: "logistic", set }));
  const { features } = data.classifier;
  expect(features.cues).toEqual(cues);
  const withCues = (own) =>
    load(encodeModel({ ...data, classifier: { ...data.classifier, features: { ...features, cues: own } } }));
  const labels = (model) => model.classifyMany(["Nicht good", "Never good"]).map(({ label }) => label);
  expect(labels(await withCues([{ form: "nicht", role: "negation" }]))).toEqual(["negative", "positive"]);
  expect(labels(await withCues(undefined))).toEqual(["positive", "negative"]);
});

// Saved models read text through these lists, and do not hold them. Put a changed list behind a new option, whose
// absence means the old list, as `accents` does in features/terms/words.ts.
test("the word lists that saved models rely on are unchanged", () => {
  const lists = [firstCues, slang, stopWords, detachedFaces, uprightFaces].map((list) => [...list]);
  expect(createHash("sha256").update(JSON.stringify(lists)).digest("hex").slice(0, 16)).toBe("b997d1cb3be05be6");
});
