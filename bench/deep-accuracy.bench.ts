// The deep model on files that are only ever scored. All parts take about a quarter of an hour on one core;
// `npm run bench deep-accuracy tweets airline` runs some.
import { peoplesEmotions } from "../recipes/deep/rows.js";
import { swapFigures } from "../recipes/english/suite/swaps.js";
import { percent, print, table } from "../src/cli/terminal/terminal.js";
import type { Prediction } from "../src/index.js";
import { indexLabels, polarityLabels } from "../src/labels.js";
import { sum } from "../src/math/vector.js";
import { confusionMatrix, fromConfusion, type Measures } from "../src/metrics/measures.js";
import { defaultBelow, sureness } from "../src/model/fallback.js";
import { packageRoot } from "../src/package-root.js";
import { openResources } from "../src/resources/open.js";
import { foreignPosts, letterFigures, targetFigures, textsOf } from "./texts/figures.js";

// The built package is what users run.
const { load }: typeof import("../src/index.js") = await import(new URL("dist/index.js", packageRoot).href);
const [bundled, deep, resources] = [await load(), await load("deep"), openResources()];

type Figure = readonly [name: string, share: number];
type Posts = readonly { readonly text: string; readonly label: string }[];

const indices = (rows: readonly { label: string }[]): Int32Array =>
  indexLabels(
    rows.map(({ label }) => label),
    polarityLabels,
  );
const measure = (posts: Posts, predictions: readonly Prediction[]): Measures =>
  fromConfusion(polarityLabels, confusionMatrix(indices(posts), indices(predictions), 3));
const textsIn = (posts: readonly { text: string }[]): string[] => posts.map(({ text }) => text);
const withMean = (figures: readonly Figure[]): Figure[] => [
  ...figures,
  ["mean", sum(figures.map(([, share]) => share)) / figures.length],
];

async function corpusFigures(name: string): Promise<Figure[]> {
  const posts = await resources.corpus(name);
  const [quick, slow] = [bundled, deep].map((model) => model.classifyMany(textsIn(posts)));
  const isSent = quick.map((prediction) => sureness(prediction) < defaultBelow);
  return [
    ["AvgRec", measure(posts, slow).averageRecall],
    [
      "AvgRec with --fallback deep",
      measure(
        posts,
        isSent.map((sent, row) => (sent ? slow : quick)[row]),
      ).averageRecall,
    ],
    ["posts sent on", sum(isSent.map(Number)) / posts.length],
  ];
}

/** The chance that a post with the label scores higher than one without. */
function areaUnderCurve(scores: readonly number[], truths: readonly number[]): number {
  const [having, lacking] = [1, 0].map((truth) => scores.filter((_, row) => truths[row] === truth));
  const wins = having.map((score) => sum(lacking.map((other) => (1 + Math.sign(score - other)) / 2)));
  return sum(wins) / (having.length * lacking.length);
}

const codes: Readonly<Record<string, string>> = {
  arabic: "ar",
  french: "fr",
  german: "de",
  hindi: "hi",
  italian: "it",
  portuguese: "pt",
  spanish: "es",
};

const parts: Readonly<Record<string, () => Figure[] | Promise<Figure[]>>> = {
  tweets: () => corpusFigures("semeval/2017test"),
  airline: () => corpusFigures("corpora/airline"),
  languages() {
    const results = Array.from(foreignPosts(), ([name, posts]) => ({
      name,
      posts,
      found: deep.classifyMany(textsIn(posts)),
    }));
    return [
      ...withMean(results.map(({ name, posts, found }) => [`macro F1, ${name}`, measure(posts, found).macroF1])),
      ...withMean(
        results.map(({ name, found }) => [
          `named rightly, ${name}`,
          found.filter(({ language }) => language === codes[name]).length / found.length,
        ]),
      ),
    ];
  },
  targets: async () => withMean((await targetFigures(deep)).map(({ name, toward }) => [`macro F1, ${name}`, toward])),
  async emotions() {
    const posts = await peoplesEmotions(resources, "test");
    const found = deep.classifyMany(textsIn(posts)).map(({ emotions = {} }) => emotions);
    return withMean(
      Object.keys(found[0]).map((name, place) => [
        `area under the ROC curve, ${name}`,
        areaUnderCurve(
          found.map((scores) => Object.values(scores)[place]),
          posts.map(({ emotions = [] }) => emotions[place]),
        ),
      ]),
    );
  },
  async swaps() {
    const texts = await textsOf("semeval/2017test");
    const abusive = {
      classify: (text: string) => ({ label: String(Number(deep.classify(text).signals?.abusive) >= 0.5) }),
    };
    return Object.entries({ labels: deep, abusive }).flatMap(([what, model]) =>
      swapFigures(model, texts, 400).map(({ kind, changed }): Figure => [`${what} changed, ${kind}`, changed]),
    );
  },
  letters: async () => (await letterFigures(deep, 200)).map(({ name, share }) => [`stay negative, ${name}`, share]),
};

for (const name of process.argv.length > 3 ? process.argv.slice(3) : Object.keys(parts))
  print(`${table([[name, "%"], ...(await parts[name]()).map(([figure, share]) => [figure, percent(share)])])}\n`);
