// Macro F1 after a few labels of the airline tweets' reasons: on a sentence encoder, and with the default configuration.
import { join } from "node:path";
import { percent, print, table } from "../src/cli/terminal/terminal.js";
import { evaluateAsync, train } from "../src/index.js";
import { readAllPosts } from "../src/io/read.js";
import { Random } from "../src/math/random.js";
import { resourceFolder } from "../src/resources/folders.js";
import { trainOnEncoder } from "../src/transformers.js";

const base = process.argv[3] ?? "Xenova/all-MiniLM-L6-v2";
const file = join(resourceFolder(), "corpora/airline.csv");
const read = await readAllPosts(file, { labelColumn: "negativereason", labels: "gold" });
const posts = new Random(1).shuffle(read.flatMap(({ text, label }) => (label ? { text, label } : [])));
// The learner's C was chosen on the first 2,000 posts, so none of those is scored.
const [pool, test] = [posts.slice(0, 2000), posts.slice(2000, 5000)];
const labels = [...new Set(pool.map(({ label }) => label))];
// Two posts of each label come first, since training needs that many.
const firsts = new Set(labels.flatMap((name) => pool.filter(({ label }) => label === name).slice(0, 2)));
const ordered = [...firsts, ...pool.filter((post) => !firsts.has(post))];

const rows = [["posts", "encoder", "default"]];
for (const size of [200, 2000]) {
  const examples = ordered.slice(0, size);
  const models = [await trainOnEncoder(examples, { base, jobs: 1 }), await train(examples)];
  const measures = await Promise.all(models.map((model) => evaluateAsync(model, test)));
  rows.push([String(size), ...measures.map(({ macroF1 }) => percent(macroF1))]);
}
print(table(rows));
