// Macro F1 after a few labelled airline tweets, on the bundled model and the deep one, beside scikit-learn and fastText.
// Every third row may be scored, and none of those is trained on. Settings are chosen on the other rows alone.
// A column's name after the benchmark's runs only that column.
import { join } from "node:path";
import { note, percent, print, table } from "../src/cli/terminal/terminal.js";
import { train } from "../src/index.js";
import { readAllPosts } from "../src/io/read.js";
import { loadForRefits } from "../src/library/refits.js";
import { Random } from "../src/math/random.js";
import { sum } from "../src/math/vector.js";
import { confusionMatrix, fromConfusion } from "../src/metrics/measures.js";
import type { Model } from "../src/model/model.js";
import { resourceFolder } from "../src/resources/folders.js";
import { type Labelled, learnable, predictAmong } from "../src/training/held-out.js";
import { referencePython } from "./reference-python.js";

const file = join(resourceFolder(), "corpora/airline.csv");
const testSize = 1500;
/** The deep model reads only this many training posts. Smaller sets are its ten parts, and their figure is the mean. */
const poolSize = 2000;
const [{ model: bundled }, { model: deep }] = [await loadForRefits("bundled"), await loadForRefits("deep")];
const peerNames = ["tf-idf, defaults", "tf-idf, tuned", "fastText"];
const rows = [["column", "posts", "senttwi", "--base deep", ...peerNames, "bundled, untrained"]];

for (const [labelColumn, sizes] of [
  ["airline_sentiment", [200, 2000, 9000]],
  ["negativereason", [200, 2000, 6000]],
] as const) {
  if ((process.argv[3] ?? labelColumn) !== labelColumn) continue;
  const all = await readAllPosts(file, { labelColumn, labels: "gold" });
  const part = (isScored: boolean): Labelled[] =>
    new Random(1).shuffle(
      all.flatMap(({ text, label }, row) => (label && (row % 3 === 0) === isScored ? { text, label } : [])),
    );
  const [pool, test] = [part(false), part(true).slice(0, testSize)];
  const labels = [...new Set(pool.map(({ label }) => label))];
  const classesOf = (names: readonly string[]): number[] => names.map((name) => labels.indexOf(name));
  const truth = classesOf(test.map(({ label }) => label));
  const f1Of = (predicted: number[]): number =>
    fromConfusion(labels, confusionMatrix(truth, predicted, labels.length)).macroF1;
  const scoreOf = async (model: Model): Promise<number> => f1Of(classesOf(await predictAmong(model, test)));

  for (const size of sizes) {
    const draws = Array.from({ length: Math.ceil(poolSize / size) }, (_, draw) =>
      learnable(pool.slice(draw * size, (draw + 1) * size)),
    );
    const mean = (scores: number[]): string => percent(sum(scores) / scores.length);
    async function trainedOn(base?: Model): Promise<string> {
      const scores = [];
      for (const examples of draws) scores.push(await scoreOf(await train(examples, { base, jobs: 1 })));
      return mean(scores);
    }
    const job = {
      draws: draws.map((posts) => [posts.map(({ text }) => text), classesOf(posts.map(({ label }) => label))]),
      test: test.map(({ text }) => text),
    };
    rows.push([
      labelColumn,
      String(size),
      await trainedOn(),
      size <= poolSize ? await trainedOn(deep) : "-",
      ...referencePython<number[][][]>("few-labels.py", [], JSON.stringify(job)).map((peer) => mean(peer.map(f1Of))),
      labelColumn === "airline_sentiment" ? percent(await scoreOf(bundled)) : "-",
    ]);
    note(rows[rows.length - 1].join(", "));
  }
}
print(table(rows));
