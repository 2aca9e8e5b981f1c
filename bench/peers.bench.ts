// The bundled model beside the npm packages: accuracy, throughput on one thread, and the time to a first result.
import { execFileSync } from "node:child_process";
import Sentiment from "sentiment";
import vader from "vader-sentiment";
import wink from "wink-sentiment";
import { percent, print, table } from "../src/cli/terminal.js";
import { indexLabels, polarityLabels } from "../src/labels.js";
import { confusionMatrix, fromConfusion } from "../src/metrics/measures.js";
import { packageRoot } from "../src/package-root.js";
import { openResources } from "../src/resources/open.js";

// The built package is what users run.
const { load }: typeof import("../src/index.js") = await import(new URL("dist/index.js", packageRoot).href);

/** Gives a text's class: 0 for negative, 1 for neutral, 2 for positive. */
type Labeller = (text: string) => number;

const bySign = (score: number, margin = 0): number => (Math.abs(score) <= margin ? 1 : Math.sign(score) + 1);

const packages: Record<string, { start(): Promise<Labeller>; firstResult: string }> = {
  senttwi: {
    async start() {
      const model = await load();
      return (text) => model.labels.indexOf(model.classify(text).label);
    },
    firstResult: '(await (await import("senttwi")).load()).classify(post)',
  },
  sentiment: {
    async start() {
      const sentiment = new Sentiment();
      return (text) => bySign(sentiment.analyze(text).score);
    },
    firstResult: 'new (await import("sentiment")).default().analyze(post)',
  },
  "wink-sentiment": {
    start: async () => (text) => bySign(wink(text).score),
    firstResult: '(await import("wink-sentiment")).default(post)',
  },
  "vader-sentiment": {
    start: async () => (text) => bySign(vader.SentimentIntensityAnalyzer.polarity_scores(text).compound, 0.05),
    firstResult: '(await import("vader-sentiment")).default.SentimentIntensityAnalyzer.polarity_scores(post)',
  },
};
const names = Object.keys(packages);
const resources = openResources();
const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const scored = [
  "semeval/2017test",
  ...["airline", "kaggle-tse-test", "vader-tweets", "goemotions-dev", "dynasent-r1-test", "dynasent-r2-test"].map(
    (name) => `corpora/${name}`,
  ),
];

/** Each round starts afresh and meets every post once, so senttwi pays for each word's first appearance. */
async function throughput(): Promise<number[]> {
  const textsOf = async (corpora: readonly string[]): Promise<string[]> => {
    const posts = (await Promise.all(corpora.map((name) => resources.corpus(name)))).flat();
    // Through JSON, every text is a flat string of its own, as a program would receive it.
    return JSON.parse(JSON.stringify([...new Set(posts.map(({ text }) => text))]));
  };
  const [warmUp, unseen] = [await textsOf(["semeval/2013train"]), await textsOf(scored.slice(0, 4))];
  const rates = names.map((): number[] => []);
  for (let round = 0; round < 9; round++) {
    for (const [index, name] of names.entries()) {
      // The slow packages need no nine rounds to be told apart.
      if (index > 1 && round > 0) continue;
      warmUp.forEach(await packages[name].start());
      const label = await packages[name].start();
      const start = performance.now();
      for (const text of unseen) label(text);
      rates[index].push(unseen.length / ((performance.now() - start) / 1000));
    }
  }
  print(`${unseen.length} distinct posts a round.\n`);
  return rates.map(median);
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
