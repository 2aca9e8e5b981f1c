// The bundled model beside the npm packages: accuracy, throughput on one thread, and the time to a first result.
import { execFileSync } from "node:child_process";
import { percent, print, table } from "../src/cli/terminal/terminal.js";
import { indexLabels, polarityLabels } from "../src/labels.js";
import { confusionMatrix, fromConfusion } from "../src/metrics/measures.js";
import { packageRoot } from "../src/package-root.js";
import { openResources } from "../src/resources/open.js";
import { packages } from "./peers/packages.js";

const names = Object.keys(packages);
const resources = openResources();
const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const scored = [
  "semeval/2017test",
  ...["airline", "kaggle-tse-test", "vader-tweets", "goemotions-dev", "dynasent-r1-test", "dynasent-r2-test"].map(
    (name) => `corpora/${name}`,
  ),
];

/** Posts a second for each package. Each round is a new process, which meets every timed post for the first time. */
async function throughput(): Promise<number[]> {
  const textsOf = async (corpora: readonly string[]): Promise<string[]> => {
    const posts = (await Promise.all(corpora.map((name) => resources.corpus(name)))).flat();
    return [...new Set(posts.map(({ text }) => text))];
  };
  const [warmUp, unseen] = [await textsOf(["semeval/2016test"]), await textsOf(scored.slice(0, 4))];
  const rounds = Array.from({ length: 11 }, (_, round): number[] => {
    // The slow packages need no eleven rounds to be told apart.
    const input = JSON.stringify({ names: round === 0 ? names : names.slice(0, 2), warmUp, unseen });
    return JSON.parse(
      execFileSync(process.execPath, ["--import", "tsx", "bench/peers/round.ts"], {
        cwd: packageRoot,
        input,
        encoding: "utf8",
      }),
    );
  });
  const ratios = rounds.map(([ours, theirs]) => (ours / theirs).toFixed(2));
  print(`${unseen.length} distinct posts a round. Times sentiment, round by round: ${ratios.join(", ")}\n`);
  return names.map((_, index) => median(rounds.flatMap((rates) => rates[index] ?? [])));
}

function startMilliseconds(name: string): number {
  const script = `const post = "not bad at all", start = performance.now(); ${packages[name].firstResult}; console.log(performance.now() - start);`;
  const run = (): number =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: packageRoot }));
  return median(Array.from({ length: 9 }, run));
}

const rates = await throughput();
const rows = [
  ["posts a second", ...rates.map((rate) => rate.toFixed(0))],
  ["times sentiment", ...rates.map((rate) => (rate / rates[1]).toFixed(2))],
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
