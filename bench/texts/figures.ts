// What a model does with targets, letters and other languages, on files that are only ever scored.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { targetCorpus } from "../../recipes/english/texts/targets.js";
import { evaluate, type Model } from "../../src/index.js";
import { polarityLabels } from "../../src/labels.js";
import { Random } from "../../src/math/random.js";
import { argMax } from "../../src/math/vector.js";
import { resourceFolder } from "../../src/resources/folders.js";
import { openResources } from "../../src/resources/open.js";

const resources = openResources();
const shareOf = <Item>(items: readonly Item[], test: (item: Item) => unknown): number =>
  items.filter(test).length / items.length;

/** For each file: macro F1 of the whole post's label, and of the label toward the target, which is given as text. */
export function targetFigures(model: Model): Promise<{ name: string; whole: number; toward: number }[]> {
  const files = ["dong-test.raw", "laptops-test.seg", "mams-test.xml", "newsmtsc-test.jsonl", "tsa-md-dev.json"];
  return Promise.all(
    files.map(async (name) => {
      const examples = (await targetCorpus(resources, `targets/${name}`)).flatMap(({ text, targets = [] }) =>
        targets.map(({ start, end, scores }) => ({
          text,
          target: text.slice(start, end),
          label: polarityLabels[argMax(scores)],
        })),
      );
      const posts = examples.map(({ text, label }) => ({ text, label }));
      return { name, whole: evaluate(model, posts).macroF1, toward: evaluate(model, examples).macroF1 };
    }),
  );
}

const greetings = [
  "Dear Sir or Madam,",
  "Hi team!",
  "Hello,",
  "Good morning, Ms Lee,",
  "Dear friends at Acme,",
  "Hey there -",
];
const openings = [
  "",
  "I hope you are well.",
  "Hope you're having a lovely week!",
  "Thank you for your quick reply.",
  "Happy New Year!",
  "Hope life is treating you kindly.",
  "It was nice to speak to you.",
];
const closings = [
  "",
  "Thank you so much for your help.",
  "Have a wonderful day!",
  "I look forward to your answer.",
  "Much appreciated.",
  "Wishing you a restful weekend.",
  "Please let me know what you can do.",
];
const signOffs = [
  "Kind regards,",
  "Best wishes,",
  "Many thanks,",
  "Yours sincerely,",
  "Cheers,",
  "All the best,",
  "With love,",
];

/** The share of review sentences that stay negative inside a polite letter, of those that readers and the model call so. */
export async function letterFigures(model: Model): Promise<{ name: string; share: number }[]> {
  const isNegative = (text: string): boolean => model.classify(text).label === "negative";
  const sentences = await resources.corpus("corpora/dynasent-r1-test");
  const negative = sentences.filter(({ text, label }) => label === "negative" && isNegative(text));
  return Object.entries({ "in paragraphs": "\n\n", "on one line": " " }).map(([name, gap]) => {
    const random = new Random(1);
    const letterOf = (text: string): string =>
      [random.pick(greetings), random.pick(openings), text, random.pick(closings), random.pick(signOffs), "Sam Taylor"]
        .filter(Boolean)
        .join(gap);
    return { name, share: shareOf(negative, ({ text }) => isNegative(letterOf(text))) };
  });
}

const rejectedShare = (model: Model, texts: readonly string[]): number =>
  shareOf(texts, (text) => model.classify(text).rejected);

/** The share of each language's test posts in UMSAB that is rejected. */
export function foreignFigures(model: Model): { name: string; share: number }[] {
  const folder = join(resourceFolder(), "umsab");
  return readdirSync(folder).map((name) => {
    const texts = readFileSync(join(folder, name, "test_text.txt"), "utf8")
      .trimEnd()
      .split("\n");
    return { name, share: rejectedShare(model, texts) };
  });
}

export const englishCorpora: readonly string[] = [
  "semeval/2017test",
  ...["airline", "kaggle-tse-test", "vader-tweets", "goemotions-dev", "dynasent-r1-test"].map(
    (name) => `corpora/${name}`,
  ),
];

export async function textsOf(corpus: string): Promise<string[]> {
  return (await resources.corpus(corpus)).map(({ text }) => text);
}

/** The share of each English corpus that is rejected. */
export function englishFigures(model: Model): Promise<{ name: string; share: number }[]> {
  return Promise.all(englishCorpora.map(async (name) => ({ name, share: rejectedShare(model, await textsOf(name)) })));
}
