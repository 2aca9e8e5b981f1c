// Writes test/fixtures/models-<version>: a small model of each kind but the parser's, which is large, and what each predicts. Run it once for each new
// format version, with `npx tsx test/fixture-models.ts`. It never overwrites a folder.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { train } from "../src/index.js";
import { readAllPosts } from "../src/io/read.js";
import { modelStamp } from "../src/model/model-file.js";
import { inventedFiles, writeResources } from "./invented-resources.js";

const folder = `test/fixtures/models-${modelStamp.version}`;
mkdirSync(folder);
const resources = mkdtempSync(join(tmpdir(), "senttwi-"));
writeResources(resources, inventedFiles);
process.env.SENTTWI_CACHE = resources;

const posts = await readAllPosts("examples/posts.csv", { labels: "gold" });
const words = [{ type: "words" }];
const on = (features, learner) => ({ config: { features, learner } });
const network = { type: "network", dimensions: 8, units: 32 };
const convolution = on([{ type: "sequence", topicWords: 50, topicSize: 2 }], network);
const extractors = ["words", "lexicon", "clusters", "vectors", "tag-groups", "punctuation", "emoticons", "vader"];
const members = ["logistic", "naive-bayes", { model: join(folder, "tree.senttwi") }];

const kinds = {
  logistic: { config: "logistic" },
  "naive-bayes": { config: "naive-bayes", prioritize: ["negative"] },
  ordinal: on(words, { type: "ordinal" }),
  tree: on(words, { type: "tree" }),
  "factorization-machine": on(words, { type: "factorization-machine", factors: 2, samples: 2 }),
  thresholds: on(words, { type: "factorization-machine", solver: "als", factors: 2, decision: "fixed-thresholds" }),
  adaboost: on(words, { type: "adaboost", estimators: 8 }),
  samme: on(words, { type: "adaboost", estimators: 8, algorithm: "SAMME" }),
  bagging: on(words, { type: "bagging", estimators: 4, maxFeatures: 0.5 }),
  "random-forest": on(words, { type: "random-forest", estimators: 4 }),
  convolution,
  lstm: on([{ type: "sequence" }], { ...network, encoder: "lstm", units: 16, width: 1 }),
  gru: on([{ type: "sequence" }], { ...network, encoder: "gru", width: 1, feedback: 16 }),
  folded: { config: "bundled", set: { "features.0.topicWords": 50, "features.0.topicSize": 2 } },
  default: { model: join(folder, "folded.senttwi") },
  continued: { model: join(folder, "convolution.senttwi"), words: { zorblat: 1 } },
  extractors: {
    ...on(
      extractors.map((type) => ({ type })),
      { type: "logistic" },
    ),
    set: { "text.expandSlang": true },
  },
  priority: { config: { ensemble: { method: "priority", priority: ["negative"], members } } },
  stacking: { config: { ensemble: { method: "stacking", members } } },
  majority: { config: { ensemble: { method: "majority", members } } },
};

const texts = ["omg the dog is not good :( #fail", "Best bun in years, thank you! 👍", "Does the market open at noon?"];
const predictions = {};
for (const [name, options] of Object.entries(kinds)) {
  const model = await train(posts, { ...options, resources, jobs: 1 });
  await model.save(join(folder, `${name}.senttwi`));
  predictions[name] = model.classifyMany(texts);
}
writeFileSync(join(folder, "expected.json"), `${JSON.stringify({ texts, predictions })}\n`);
rmSync(resources, { recursive: true });
