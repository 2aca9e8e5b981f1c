// Plays the labeller from gold labels: the macro F1 that chosen posts give, beside as many random ones, and more.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { percent, print, table } from "../src/cli/terminal/terminal.js";
import { train } from "../src/index.js";
import { readAllPosts } from "../src/io/read.js";
import { openAssistant } from "../src/labelling/assistant.js";
import { divide, drawOrder } from "../src/labelling/draw.js";
import { polarityLabels } from "../src/labels.js";
import { sum } from "../src/math/vector.js";
import { confusionMatrix, fromConfusion } from "../src/metrics/measures.js";
import { resourceFolder } from "../src/resources/folders.js";
import { type Labelled, learnable } from "../src/training/held-out.js";

/** With `held-out`, the rows that are otherwise scored take no part, and the seeds are others. Choices are made so. */
const isHeldOut = process.argv.includes("held-out");
const seeds = Array.from({ length: 10 }, (_, at) => at + (isHeldOut ? 101 : 1));
/** The page retrains after every label, or every few. */
const roundLength = 25;
const chosenCount = 200;
/** To match the second is to save a fifth of the labels, and the third, half. */
const randomCounts = [200, 250, 400];

const airline = await readAllPosts(join(resourceFolder(), "corpora/airline.csv"), { labelColumn: "negativereason" });

/** A tweet's label is the sign of its mean rating, rounded to a whole point. */
function vaderTweets(): Labelled[] {
  const lines = readFileSync(join(resourceFolder(), "corpora/vader-tweets.tsv"), "utf8").trim().split(/\r?\n/);
  return lines
    .map((line) => line.split("\t"))
    .map(([, rating, text]) => ({ text, label: polarityLabels[Math.sign(Math.round(Number(rating))) + 1] }));
}

const tasks: Record<string, readonly Labelled[]> = {
  "lost luggage or not": airline.map(({ text, label }) => ({
    text,
    label: label === "Lost Luggage" ? label : "other",
  })),
  "ten reasons to complain": airline.map(({ text, label = "" }) => ({ text, label })),
  "sentiment of VADER's tweets": vaderTweets(),
};

/** Every third row is scored, and the others are there to be labelled. */
async function play(rows: readonly Labelled[], seed: number): Promise<number[]> {
  const corpus = rows.filter((_, row) => !isHeldOut || row % 3 !== 0);
  const posts = corpus.map((post, row) => ({ ...post, id: String(row) })).filter(({ label }) => label !== "");
  const test = posts.filter(({ id }) => Number(id) % 3 === 0);
  const { candidates } = divide(await drawOrder([posts.filter(({ id }) => Number(id) % 3 !== 0)], seed));
  const gold = candidates.map(({ id }) => corpus[Number(id)]);
  const assistant = await openAssistant({ candidates: gold.map(({ text }) => text), seed });
  const labels = [...new Set(posts.map(({ label }) => label))];
  const examples: Labelled[] = [];
  while (examples.length < chosenCount) {
    const choices = await assistant.choose({ labels, examples, passed: [] }, roundLength);
    examples.push(...choices.map(({ candidate }) => gold[candidate]));
  }
  const truth = test.map(({ label }) => labels.indexOf(label));
  const scores = [];
  for (const training of [examples, ...randomCounts.map((count) => gold.slice(0, count))]) {
    const trained = await train(learnable(training), { jobs: 1 });
    const predicted = test.map(({ text }) => labels.indexOf(trained.classify(text).label));
    scores.push(fromConfusion(labels, confusionMatrix(truth, predicted, labels.length)).macroF1);
  }
  return scores;
}

const means = (rows: readonly number[][]): number[] =>
  rows[0].map((_, at) => sum(rows.map((row) => row[at])) / rows.length);
const results: [string, number[][]][] = [];
for (const [name, corpus] of Object.entries(tasks)) {
  const runs: number[][] = [];
  for (const seed of seeds) runs.push(await play(corpus, seed));
  results.push([name, runs]);
}
results.push(["mean", seeds.map((_, at) => means(results.map(([, runs]) => runs[at])))]);

function rowOf([name, runs]: (typeof results)[number]): string[] {
  const leads = runs.map(([chosen, , random]) => chosen - random);
  const lead = sum(leads) / leads.length;
  const error = Math.sqrt(sum(leads.map((one) => (one - lead) ** 2)) / (leads.length - 1) / leads.length);
  return [name, ...means(runs).map(percent), percent(lead), percent(error)];
}
const heads = [`${chosenCount} chosen`, ...randomCounts.map((count) => `${count} random`)];
print(table([["task", ...heads, `lead over ${randomCounts[1]}`, "its standard error"], ...results.map(rowOf)]));
