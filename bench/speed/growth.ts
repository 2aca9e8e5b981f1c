// Each command that reads posts, at a usual size and at ten times that. A figure is the worse of two: with SemEval's
// words, and with ever new ones.
import { writeFileSync } from "node:fs";
import { limits } from "../../src/limits.js";
import { measureCommand } from "../measured-command.js";
import { scratchPath, writePosts } from "../post-files.js";
import { type Part, posts } from "./part.js";

const out = (name: string): string[] => ["--out", scratchPath(name)];

function written(name: string, content: unknown): string {
  const path = scratchPath(name);
  writeFileSync(path, JSON.stringify(content));
  return path;
}

const grid = written("grid.json", { "learner.alpha": [0.3, 1] });
const twoGroups = written("two-groups.json", {
  features: [{ type: "words" }, { type: "punctuation" }],
  learner: { type: "naive-bayes" },
});
const bundled = ["--model", "bundled"];
const folds = ["--folds", "3", "--jobs", "1"];

/** A command that streams must need about the same memory at both sizes. */
const commands: Record<string, { rows: number; streams?: true; options: (file: string) => string[] }> = {
  classify: { rows: 300_000, streams: true, options: () => [...bundled, "--jobs", "1"] },
  report: { rows: 30_000, options: () => [...bundled, ...out("report.html")] },
  evaluate: { rows: 30_000, streams: true, options: () => bundled },
  "evaluate --predictions": { rows: 30_000, streams: true, options: (file) => [file] },
  compare: { rows: 5000, options: (file) => ["--predictions", file] },
  train: { rows: 5000, options: () => ["--config", "logistic", ...out("model.senttwi")] },
  tune: { rows: 3000, options: () => ["--config", "naive-bayes", "--grid", grid, ...folds, ...out("search")] },
  ablate: { rows: 3000, options: () => ["--config", twoGroups, "--seeds", "1", ...folds] },
  features: { rows: 5000, options: () => ["--config", "logistic", ...out("features.svm")] },
  tag: { rows: 2000, options: () => [] },
};

export const part: Part = async function* (sized) {
  // The tagger is trained on its first use.
  await measureCommand(["tag", await writePosts(1)]);
  for (const [name, { rows, streams, options }] of Object.entries(commands)) {
    async function costOf(count: number, hasNewWords: boolean) {
      const file = await writePosts(count, hasNewWords);
      return measureCommand([...name.split(" "), ...options(file), file]);
    }
    const count = sized(rows);
    const pairs = await Promise.all(
      [false, true].map(async (hasNewWords) => [
        await costOf(count, hasNewWords),
        await costOf(10 * count, hasNewWords),
      ]),
    );
    const growth = (measure: "cpuSeconds" | "peakMegabytes"): number =>
      Math.max(...pairs.map(([small, large]) => large[measure] / small[measure]));
    yield {
      what: `\`${name}\`, ten times ${posts(count)}`,
      value: growth("cpuSeconds"),
      unit: "times the CPU time",
      most: 15,
    };
    yield { what: "the same", value: growth("peakMegabytes"), unit: "times the memory", most: streams ? 1.5 : 10 };
    const peak = Math.max(...pairs.map(([, large]) => large.peakMegabytes));
    if (streams) yield { what: "the same", value: peak, unit: "MB", most: 300 };
  }
  const units = ["a", "😀", ".", "\u200d", "1", "#tag", "https://example.com/", "not "];
  const repeats = written(
    "repeats.json",
    units.map((unit) => unit.repeat(limits.postLength / unit.length)),
  );
  const { cpuSeconds } = await measureCommand(["classify", repeats]);
  yield {
    what: `${units.length} posts of the longest length, each of one repeat`,
    value: cpuSeconds,
    unit: "CPU seconds",
    most: 5,
  };
};
