// The bundled model beside the npm packages: accuracy, throughput on one thread, and the time to a first result.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { poolPosts } from "../recipes/texts/pool.js";
import { percent, print, table } from "../src/cli/terminal/terminal.js";
import { indexLabels, polarityLabels } from "../src/labels.js";
import { Random } from "../src/math/random.js";
import { confusionMatrix, fromConfusion } from "../src/metrics/measures.js";
import { packageRoot } from "../src/package-root.js";
import { openResources } from "../src/resources/open.js";
import { packages } from "./peers/packages.js";
import type { Round } from "./peers/round.js";

const names = Object.keys(packages);
const resources = openResources();
const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const scored = [
  "semeval/2017test",
  ...["airline", "kaggle-tse-test", "vader-tweets", "goemotions-dev", "dynasent-r1-test", "dynasent-r2-test"].map(
    (name) => `corpora/${name}`,
  ),
];

const textsOf = async (corpus: string): Promise<string[]> => (await resources.corpus(corpus)).map(({ text }) => text);
// The model has learnt from none of these, so it meets as many unknown words as it would in a user's posts.
const unseen = [await poolPosts(resources, "tweeteval"), ...(await Promise.all(scored.map(textsOf)))].flat();
const mixed = new Random(1).shuffle(unseen).slice(0, 150_000);
const workloads: Record<string, Omit<Round, "name">> = {
  "150,000 unseen posts": { warmUp: [], timed: mixed, withLoading: false },
  "2017test after 2016test": {
    warmUp: await textsOf("semeval/2016test"),
    timed: await textsOf("semeval/2017test"),
    withLoading: false,
  },
  "the first 10,000, with loading": { warmUp: [], timed: mixed.slice(0, 10_000), withLoading: true },
};

// The rounds run as plain JavaScript: a loader for TypeScript would slow every import.
const script = fileURLToPath(new URL(".scratch/round.mjs", packageRoot));
await build({ entryPoints: ["bench/peers/round.ts"], bundle: true, platform: "node", format: "esm", outfile: script });

/** Each package's speed with `sentiment`'s as 1. Each round is a new process, which meets every timed post once. */
function speeds([title, workload]: [string, Omit<Round, "name">]): string[][] {
  const rateOf = (name: string, timed = workload.timed): number =>
    Number(execFileSync(process.execPath, [script], { input: JSON.stringify({ ...workload, name, timed }) }));
  const rounds = Array.from({ length: 7 }, () => ["senttwi", "sentiment", "classifyMany"].map((name) => rateOf(name)));
  const theirs = median(rounds.map(([, rate]) => rate));
  const [alone, many] = [0, 2].map((side) => {
    const ratios = rounds.map((rates) => rates[side] / rates[1]);
    return `${median(ratios).toFixed(2)} (${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`;
  });
  // The slow packages need neither seven rounds nor all the posts to be told apart.
  const slow = names.slice(2).map((name) => (rateOf(name, workload.timed.slice(0, 10_000)) / theirs).toFixed(2));
  return [
    [`speed, ${title}`, alone, `1 (${theirs.toFixed(0)} a second)`, ...slow],
    ["the same with classifyMany", many, ...names.slice(1).map(() => "")],
  ];
}

function startMilliseconds(name: string): number {
  const script = `const post = "not bad at all", start = performance.now(); ${packages[name].firstResult}; console.log(performance.now() - start);`;
  const run = (): number =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: packageRoot }));
  return median(Array.from({ length: 9 }, run));
}

const rows = [
  ...Object.entries(workloads).flatMap(speeds),
  ["ms from import to first result", ...names.map((name) => startMilliseconds(name).toFixed(0))],
];
const labellers = await Promise.all(names.map((name) => packages[name].start()));
for (const corpus of scored) {
  const posts = await resources.corpus(corpus);
  const truth = indexLabels(
    posts.map(({ label }) => label),
    polarityLabels,
  );
  const recalls = labellers.map(
    (label) =>
      fromConfusion(
        polarityLabels,
        confusionMatrix(
          truth,
          posts.map(({ text }) => label(text)),
          3,
        ),
      ).averageRecall,
  );
  rows.push([`AvgRec, ${corpus}`, ...recalls.map(percent)]);
}
print(table([["", ...names], ...rows]));
