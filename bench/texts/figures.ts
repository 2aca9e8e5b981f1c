// What a model does with targets, letters and other languages, on files that are only ever scored.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { targetCorpus } from "../../recipes/texts/targets.js";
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

/** For each kind of letter, the choices for its greeting, opening, closing and sign-off. */
const frames: Readonly<Record<string, readonly (readonly string[])[]>> = {
  "common frames": [
    ["Dear Sir or Madam,", "Hi team!", "Hello,", "Good morning, Ms Lee,", "Dear friends at Acme,", "Hey there -"],
    [
      "",
      "I hope you are well.",
      "Hope you're having a lovely week!",
      "Thank you for your quick reply.",
      "Happy New Year!",
      "Hope life is treating you kindly.",
      "It was nice to speak to you.",
    ],
    [
      "",
      "Thank you so much for your help.",
      "Have a wonderful day!",
      "I look forward to your answer.",
      "Much appreciated.",
      "Wishing you a restful weekend.",
      "Please let me know what you can do.",
    ],
    ["Kind regards,", "Best wishes,", "Many thanks,", "Yours sincerely,", "Cheers,", "All the best,", "With love,"],
  ],
  // Neither the rules nor the recipe's frames have these wordings.
  "unusual frames": [
    [
      "Howdy, neighbours!",
      "Esteemed manager,",
      "A fine day to you,",
      "To the wonderful people at Acme,",
      "Salutations,",
    ],
    ["", "Life is treating you kindly, I assume.", "It was a pleasure to chat.", "Congratulations on the new office."],
    [
      "",
      "May your weekend be restful.",
      "You would have my gratitude.",
      "Keep smiling!",
      "My compliments to your family.",
    ],
    ["Your loyal customer,", "Fondly,", "Ever yours,", "In friendship,", "Toodle-oo,", "With the highest esteem,"],
  ],
};

/** The share of review sentences that stay negative inside a polite letter, of those that readers and the model call so. */
export async function letterFigures(
  model: Model,
  most = Number.POSITIVE_INFINITY,
): Promise<{ name: string; share: number }[]> {
  const isNegative = (text: string): boolean => model.classify(text).label === "negative";
  const sentences = (await resources.corpus("corpora/dynasent-r1-test")).filter(({ label }) => label === "negative");
  const negative = sentences.slice(0, most).filter(({ text }) => isNegative(text));
  return Object.entries(frames).flatMap(([kind, choices]) =>
    Object.entries({ "in paragraphs": "\n\n", "on one line": " " }).map(([layout, gap]) => {
      const random = new Random(1);
      function letterOf(text: string): string {
        const [greeting, opening, closing, signOff] = choices.map((some) => random.pick(some));
        return [greeting, opening, text, closing, signOff, "Sam Taylor"].filter(Boolean).join(gap);
      }
      return { name: `${kind}, ${layout}`, share: shareOf(negative, ({ text }) => isNegative(letterOf(text))) };
    }),
  );
}

const rejectedShare = (model: Model, texts: readonly string[]): number =>
  shareOf(texts, (text) => model.classify(text).rejected);

/** UMSAB's test posts, by their language. */
export function foreignPosts(): Map<string, { text: string; label: string }[]> {
  const folder = join(resourceFolder(), "umsab");
  const linesOf = (...path: string[]): string[] =>
    readFileSync(join(folder, ...path), "utf8")
      .trimEnd()
      .split("\n");
  return new Map(
    readdirSync(folder).map((name) => {
      const labels = linesOf(name, "test_labels.txt").map((cell) => polarityLabels[Number(cell)]);
      return [name, linesOf(name, "test_text.txt").map((text, row) => ({ text, label: labels[row] }))];
    }),
  );
}

/** The share of each language's posts that is rejected. */
export const foreignFigures = (model: Model): { name: string; share: number }[] =>
  Array.from(foreignPosts(), ([name, posts]) => ({
    name,
    share: rejectedShare(
      model,
      posts.map(({ text }) => text),
    ),
  }));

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
