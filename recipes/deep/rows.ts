// The rows that the teachers and the deep student learn from, as the Python reads them.
import { prepared } from "../../src/encoders/transformer/words.js";
import { Random } from "../../src/math/random.js";
import type { Resources } from "../../src/resources/types.js";
import type { Example } from "../english/example.js";
import { generate } from "../english/grammar/generate.js";
import { groupAdjectives, groupPlurals, places, someNames } from "../english/people.js";
import { asLetter, emojiAlone, type Rewrite, type Scored, withEmoji, withRemark } from "../english/student/rewrites.js";
import { balanced, goldCorpora } from "../english/texts/gold.js";
import { modelLabelled } from "../english/texts/model-labelled.js";
import { poolFiles, poolPosts } from "../english/texts/pool.js";
import { swapper } from "../english/texts/swap.js";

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
export function asPythonReads<Item extends Example>(example: Item): Item {
  const { text, spans } = prepared(example.text, example.targets);
  const codePoints = (units: number): number => Array.from(text.slice(0, units)).length;
  const targets = example.targets?.map(({ scores }, at) => ({
    scores,
    start: codePoints(spans[at].start),
    end: codePoints(spans[at].end),
  }));
  return { ...example, text, targets };
}

export async function labelledRows(resources: Resources, isTestCopy: (text: string) => boolean): Promise<Row[]> {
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
  for (const [name, { training, heldOut }] of Object.entries(await goldCorpora(resources, isTestCopy)))
    add(name, balanced(training).map(completed), heldOut.map(completed));

  const labelled = await modelLabelled(resources, isTestCopy);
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

/** The first posts of each file of the pool, without labels. */
export async function poolRows(resources: Resources, isTestCopy: (text: string) => boolean): Promise<Row[]> {
  const lists = [...poolFiles("english"), ...poolFiles("foreign")].map(async (name) => {
    const [source, language] = name.split("/");
    const texts = (await poolPosts(resources, name)).slice(0, 15_000).filter((text) => !isTestCopy(text));
    return texts.map((text) => ({ text, language, source, heldOut: false }));
  });
  return (await Promise.all(lists)).flat();
}
