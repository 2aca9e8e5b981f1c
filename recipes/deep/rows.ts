// The rows that the teachers and the deep student learn from, as the Python reads them.
import { prepared } from "../../src/encoders/transformer/words.js";
import { Random } from "../../src/math/random.js";
import type { Resources } from "../../src/resources/types.js";
import type { Example } from "../texts/example.js";
import { balanced, type Gold, type GoldName, isHeldOut } from "../texts/gold.js";
import { generate } from "../texts/grammar/generate.js";
import type { ModelLabelledName } from "../texts/model-labelled.js";
import { groupAdjectives, groupPlurals, places, someNames } from "../texts/people.js";
import { latinHindi, poolFiles, poolPosts } from "../texts/pool.js";
import { asLetter, emojiAlone, type Rewrite, type Scored, withEmoji, withRemark } from "../texts/rewrites.js";
import { swapper } from "../texts/swap.js";
import { type Twins, twinsOf } from "./twins.js";

export interface Row extends Example {
  readonly source: string;
  readonly heldOut: boolean;
}

/** GoEmotions' labels for each of our six. */
const emotionNames = [
  ["anger", "annoyance"],
  ["disgust"],
  ["fear", "nervousness"],
  ["joy", "amusement", "excitement", "love", "gratitude"],
  ["sadness", "disappointment", "grief"],
  ["surprise"],
];

export async function peoplesEmotions(resources: Resources, part: "train" | "test"): Promise<Example[]> {
  const lines = (await resources.text(`emotions/goemotions-${part}.tsv`)).trimEnd().split(/\r?\n/).slice(1);
  return lines.map((line) => {
    const [labels, text] = line.split("\t");
    return {
      text,
      emotions: emotionNames.map((names) => Number(labels.split(",").some((name) => names.includes(name)))),
    };
  });
}

const swapped = swapper(groupAdjectives, groupPlurals, places, someNames);

/** The text as the model's own tokeniser spells it. Python counts it in code points. */
export function asPythonReads<Item extends Example & Partial<Twins>>(example: Item): Item {
  const { text, spans } = prepared(example.text, example.targets);
  const codePoints = (units: number): number => Array.from(text.slice(0, units)).length;
  const targets = example.targets?.map(({ scores }, at) => ({
    scores,
    start: codePoints(spans[at].start),
    end: codePoints(spans[at].end),
  }));
  return { ...example, text, targets, twin: example.twin && prepared(example.twin).text };
}

/** The texts with labels, by people and by a language model. */
interface Labelled {
  readonly gold: Record<GoldName, Gold>;
  readonly labelled: Record<ModelLabelledName, Gold>;
}

export async function labelledRows(
  resources: Resources,
  { gold, labelled }: Labelled,
  isTestCopy: (text: string) => boolean,
): Promise<Row[]> {
  const random = new Random(1);
  const rows: Row[] = [];
  function add(source: string, training: readonly Example[], heldOut: readonly Example[] = []): void {
    for (const example of training) rows.push({ ...swapped(example, random), source, heldOut: false });
    for (const example of heldOut) rows.push({ ...example, source, heldOut: true });
  }

  const emotions = new Map((await peoplesEmotions(resources, "train")).map(({ text, emotions }) => [text, emotions]));
  const completed = (example: Example): Example => ({
    ...example,
    text: example.text.replaceAll("`", "'"),
    emotions: emotions.get(example.text),
    language: "en",
  });
  for (const [name, { training, heldOut }] of Object.entries(gold))
    add(name, balanced(training).map(completed), heldOut.map(completed));
  // GoEmotions gives no sentiment to a comment that shows surprise, so the corpus above has none of those.
  const withSentiment = new Set([...gold.goemotions.training, ...gold.goemotions.heldOut].map(({ text }) => text));
  const others = [...emotions.keys()].filter((text) => !withSentiment.has(text) && !isTestCopy(text));
  const [rest, kept] = [false, true].map((side) =>
    others.filter((text) => isHeldOut(text, 12) === side).map((text) => completed({ text })),
  );
  add("goemotions", rest, kept);

  for (const [name, { training, heldOut }] of Object.entries(labelled)) add(name, training, heldOut);

  const made = (count: number, make: () => Example | undefined): Example[] =>
    Array.from({ length: count }, make).flatMap((example) => (example && !isTestCopy(example.text) ? example : []));
  const short = [...labelled.written.training, ...labelled.english.training.slice(0, 6000)].filter(
    ({ text }) => text.length < 140 && !text.includes("\n"),
  ) as Scored[];
  const rewritten = (rewrite: Rewrite) => () => rewrite(random.pick(short), random, () => random.pick(short));
  add(
    "grammar",
    made(20_000, () => generate({ random })),
  );
  add("emoji", [...made(3000, rewritten(emojiAlone)), ...made(1500, rewritten(withEmoji))]);
  add("joined", made(3000, rewritten(withRemark)));
  const heldOutLetters = (labelled.written.heldOut as Scored[]).flatMap(
    (post) => asLetter(post, random, () => post) ?? [],
  );
  add("letters", made(8000, rewritten(asLetter)), heldOutLetters);
  return rows;
}

/** What the student's second stage adds: the teachers' scores, and twins of those and of the labelled rows. */
export function taughtRows(labelled: readonly Row[], english: readonly Example[], foreign: readonly Example[]): Row[] {
  const random = new Random(2);
  const from = (source: string, examples: readonly Example[]): Row[] =>
    examples.map((example) => ({ ...example, source, heldOut: false }));
  const languages = new Set(foreign.map(({ language }) => language));
  const real = labelled.filter(({ source }) => ["semeval", "english", "unsure", "written"].includes(source));
  const taught = from("taught-english", balanced(english));
  return [
    ...taught,
    ...[...languages].flatMap((code) =>
      from("taught-languages", balanced(foreign.filter(({ language }) => language === code))),
    ),
    ...[...real, ...taught].flatMap((row) =>
      twinsOf(row, random).map((twins) => ({ ...twins, source: "twins", heldOut: row.heldOut })),
    ),
  ];
}

/** The first posts of each file of the pool, without labels. */
export async function poolRows(resources: Resources, isTestCopy: (text: string) => boolean): Promise<Row[]> {
  const lists = [...poolFiles("english"), ...poolFiles("foreign")].map(async (name) => {
    const [source, language] = name.split("/");
    const texts = (await poolPosts(resources, name)).slice(0, 15_000).filter((text) => !isTestCopy(text));
    return texts.map((text) => ({ text, language, source, heldOut: false }));
  });
  const hindi = (await latinHindi(resources)).filter((text) => !isTestCopy(text));
  const rows = (await Promise.all(lists)).flat();
  return [...rows, ...hindi.map((text) => ({ text, language: "hi", source: "languages", heldOut: false }))];
}
