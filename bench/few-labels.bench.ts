// Macro F1 of the default configuration after a few labelled airline tweets, beside scikit-learn and fastText.
import { join } from "node:path";
import { percent, print, table } from "../src/cli/terminal/terminal.js";
import { evaluate, load, train } from "../src/index.js";
import { readAllPosts } from "../src/io/read.js";
import { indexLabels } from "../src/labels.js";
import { Random } from "../src/math/random.js";
import { confusionMatrix, fromConfusion } from "../src/metrics/measures.js";
import { resourceFolder } from "../src/resources/folders.js";
import { referencePython } from "./reference-python.js";

const file = join(resourceFolder(), "corpora/airline.csv");
const bundled = await load();
const rows = [["column", "posts", "senttwi", "seconds", "bundled", "scikit-learn", "the same, balanced", "fastText"]];

for (const [labelColumn, sizes] of [
  ["airline_sentiment", [200, 2000, 10_000]],
  ["negativereason", [200, 2000, 7000]],
] as const) {
  const labelled = (await readAllPosts(file, { labelColumn, labels: "gold" })).flatMap(({ text, label }) =>
    label ? { text, label } : [],
  );
  const posts = new Random(1).shuffle(labelled);
  const labels = [...new Set(posts.map(({ label }) => label))];
  // Two posts of each label come first, since training needs that many.
  const firsts = new Set(labels.flatMap((name) => posts.filter(({ label }) => label === name).slice(0, 2)));
  const ordered = [...firsts, ...posts.filter((post) => !firsts.has(post))];
  for (const size of sizes) {
    const [examples, rest] = [ordered.slice(0, size), ordered.slice(size)];
    const start = performance.now();
    const model = await train(examples);
    const seconds = (performance.now() - start) / 1000;
    const [classes, truth] = [examples, rest].map((part) => [
      ...indexLabels(
        part.map(({ label }) => label),
        labels,
      ),
    ]);
    const job = { texts: examples.map(({ text }) => text), labels: classes, test: rest.map(({ text }) => text) };
    const peers = referencePython<number[][]>("few-labels.py", [], JSON.stringify(job));
    rows.push([
      labelColumn,
      String(size),
      percent(evaluate(model, rest).macroF1),
      seconds.toFixed(1),
      labelColumn === "airline_sentiment" ? percent(evaluate(bundled, rest).macroF1) : "-",
      ...peers.map((predicted) =>
        percent(fromConfusion(labels, confusionMatrix(truth, predicted, labels.length)).macroF1),
      ),
    ]);
  }
}
print(table(rows));
