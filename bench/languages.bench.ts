// Macro F1 of the default configuration in seven languages, each trained on its own tweets of UMSAB. Choose settings
// with `held-out`, which cross-validates on the training files and never reads a test file. With `deep`, training
// starts from the deep model.
import { percent, print, table } from "../src/cli/terminal/terminal.js";
import { evaluate, load, train } from "../src/index.js";
import { polarityLabels } from "../src/labels.js";
import { loadForRefits } from "../src/library/refits.js";
import { Random } from "../src/math/random.js";
import { sum } from "../src/math/vector.js";
import { openResources } from "../src/resources/open.js";
import type { LabelledText } from "../src/resources/types.js";

const languages = ["arabic", "french", "german", "hindi", "italian", "portuguese", "spanish"];
const foldCount = 4;
const resources = openResources(undefined);

async function read(language: string, part: string): Promise<LabelledText[]> {
  const lines = async (kind: string): Promise<string[]> =>
    (await resources.text(`umsab/${language}/${part}_${kind}`)).split("\n");
  const [texts, labels] = [await lines("text"), await lines("labels")];
  return labels.filter(Boolean).map((label, row) => ({ text: texts[row], label: polarityLabels[Number(label)] }));
}

async function splitsOf(language: string): Promise<LabelledText[][][]> {
  const posts = await read(language, "train");
  if (!process.argv.includes("held-out")) return [[posts, await read(language, "test")]];
  new Random(1).shuffle(posts);
  return Array.from({ length: foldCount }, (_, fold) =>
    [false, true].map((isHeld) => posts.filter((_post, row) => (row % foldCount === fold) === isHeld)),
  );
}

const mean = (values: readonly number[]): number => sum(values) / values.length;
const start = process.argv.includes("deep") ? { base: (await loadForRefits("deep")).model } : { model: await load() };
const figures = [];
for (const language of languages) {
  const scores = [];
  for (const [examples, unseen] of await splitsOf(language)) {
    scores.push(evaluate(await train(examples, { ...start, jobs: 1 }), unseen).macroF1);
  }
  figures.push(mean(scores));
}
print(table([[...languages, "mean"], [...figures, mean(figures)].map((figure) => percent(figure))]));
