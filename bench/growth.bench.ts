// Each command that reads posts, at a usual size and at ten times that, with SemEval's words and with ever new ones.
// Needs the resources. `npm run bench growth report` runs one command.
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { limits } from "../src/limits.js";
import { type Cost, measureCommand } from "./measured-command.js";
import { scratch, writePosts } from "./post-files.js";

const out = (name: string): string[] => ["--out", join(mkdtempSync(join(scratch, "out-")), name)];

function written(name: string, content: string): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

const grid = written("grid.json", JSON.stringify({ "learner.alpha": [0.3, 1] }));
const twoGroups = written(
  "two-groups.json",
  JSON.stringify({ features: [{ type: "words" }, { type: "punctuation" }], learner: { type: "naive-bayes" } }),
);
const bundled = ["--model", "bundled"];
const folds = ["--folds", "3", "--jobs", "1"];

/** A command that streams must need about the same memory at both sizes. */
const commands: Record<string, { rows: number; streams?: true; options: (file: string) => string[] }> = {
  classify: { rows: 300_000, streams: true, options: () => bundled },
  report: { rows: 30_000, options: () => [...bundled, ...out("report.html")] },
  evaluate: { rows: 30_000, streams: true, options: () => bundled },
  compare: { rows: 5000, options: (file) => ["--predictions", file] },
  train: { rows: 5000, options: () => ["--config", "logistic", ...out("model.senttwi")] },
  tune: { rows: 3000, options: () => ["--config", "naive-bayes", "--grid", grid, ...folds, ...out("search")] },
  ablate: { rows: 3000, options: () => ["--config", twoGroups, "--seeds", "1", ...folds] },
  features: { rows: 5000, options: () => ["--config", "logistic", ...out("features.svm")] },
  tag: { rows: 2000, options: () => [] },
};

const only = process.argv[3];
const faults: string[] = [];
const cells = ({ cpuSeconds, peakMegabytes }: Cost): string[] => [cpuSeconds.toFixed(1), peakMegabytes.toFixed(0)];

// The tagger is trained on its first use.
if (only === undefined || only === "tag") measureCommand(["tag", await writePosts(1)]);

const printRow = (row: readonly string[]): void => console.log(row.map((cell) => cell.padStart(11)).join(""));
printRow(["command", "words", "rows", "CPU s", "MB", "10x: CPU s", "MB"]);
for (const [name, { rows, streams, options }] of Object.entries(commands)) {
  if (only !== undefined && only !== name) continue;
  for (const words of ["usual", "new"]) {
    const costs: Cost[] = [];
    for (const count of [rows, 10 * rows]) {
      const file = await writePosts(count, words === "new");
      costs.push(measureCommand([name, file, ...options(file)]));
    }
    const [small, large] = costs;
    printRow([name, words, String(rows), ...costs.flatMap(cells)]);
    const mostMegabytes = streams ? Math.min(300, 1.5 * small.peakMegabytes) : 10 * small.peakMegabytes;
    if (large.cpuSeconds > 15 * small.cpuSeconds) faults.push(`${name}, ${words} words: time grows too fast`);
    if (large.peakMegabytes > mostMegabytes) faults.push(`${name}, ${words} words: memory grows too fast`);
  }
}

if (only === undefined || only === "classify") {
  const units = ["a", "😀", ".", "\u200d", "1", "#tag", "https://example.com/", "not "];
  const posts = units.map((unit) => unit.repeat(limits.postLength / unit.length));
  const cost = measureCommand(["classify", written("repeats.json", JSON.stringify(posts))]);
  console.log(`\n${posts.length} posts of the longest length, each of one repeat: ${cost.cpuSeconds.toFixed(1)} CPU s`);
  if (cost.cpuSeconds > 5) faults.push("classify: posts of repeats take too long");
}
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
