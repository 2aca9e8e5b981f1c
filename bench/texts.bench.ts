// The bundled model on targets, letters and other languages; what its text rules cost; and how its time grows.
import { percent, print, table } from "../src/cli/terminal/terminal.js";
import type { Model } from "../src/index.js";
import { loadData } from "../src/library/load.js";
import { encodeModel } from "../src/model/model-file.js";
import { packageRoot } from "../src/package-root.js";
import { mayHaveFrame } from "../src/text/spans/letters.js";
import {
  englishCorpora,
  englishFigures,
  foreignFigures,
  letterFigures,
  targetFigures,
  textsOf,
} from "./texts/figures.js";

// The built package is what users run.
const { load }: typeof import("../src/index.js") = await import(new URL("dist/index.js", packageRoot).href);
const model = await load(process.argv[3]);
const unruled = await load(encodeModel({ ...(await loadData(process.argv[3])), textRules: undefined }));

function cpuSeconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** How many times as long `first` takes as `second`: the median of rounds in which they take turns. */
function timeRatio(first: () => unknown, second: () => unknown, rounds: number): number {
  const ratios = Array.from({ length: rounds }, () => cpuSeconds(first) / cpuSeconds(second));
  return ratios.sort((a, b) => a - b)[rounds >> 1];
}

const posts = (await Promise.all(englishCorpora.slice(0, 4).map(textsOf))).flat();
const ordinary = posts.filter((post) => !mayHaveFrame(post) && model.classify(post).coverage > 0.75);
for (const [kind, some] of Object.entries({ tweets: posts, "of them that need no closer look": ordinary })) {
  const classifyAll = (one: Model) => (): void => {
    for (const post of some) one.classify(post);
  };
  const ratio = timeRatio(classifyAll(model), classifyAll(unruled), 21);
  print(`classify with the rules over without, on ${some.length} ${kind}: ${ratio.toFixed(3)}`);
}

const sentences = (await textsOf("corpora/dynasent-r1-test")).join(" ");
const review = sentences.split(" ").slice(0, 1000).join(" ");
const tenTimes = (work: () => unknown) => (): unknown => Array.from({ length: 10 }, work);
const explaining = timeRatio(
  tenTimes(() => model.explain(review)),
  tenTimes(() => model.classify(review)),
  9,
);
print(`explain on 1,000 words, over classify: ${explaining.toFixed(1)}\n`);

const [short, long] = [sentences.slice(0, 10_000), sentences.slice(0, 100_000)];
const methods = {
  classify: (text: string) => model.classify(text),
  classifySentences: (text: string) => model.classifySentences(text),
  'classifyTarget "the"': (text: string) => model.classifyTarget(text, "the"),
  explain: (text: string) => model.explain(text),
};
const growth = Object.entries(methods).map(([name, method]) => [
  name,
  timeRatio(
    () => method(long),
    tenTimes(() => method(short)),
    5,
  ).toFixed(2),
]);
print(`${table([["time a character", "at 100,000 over at 10,000"], ...growth])}\n`);

const targets = (await targetFigures(model)).map(({ name, whole, toward }) => [
  name,
  ...[whole, toward, toward - whole].map(percent),
]);
print(table([["macro F1", "whole post", "toward the target", "gain"], ...targets]));
const shares = {
  "letters that stay negative": await letterFigures(model),
  "rejected, other languages": foreignFigures(model),
  "rejected, English": await englishFigures(model),
};
for (const [title, rows] of Object.entries(shares)) {
  print(`\n${table([[title, "%"], ...rows.map(({ name, share }) => [name, (100 * share).toFixed(2)])])}`);
}
