import type { Resources } from "../../src/resources/types.js";
import { hashOf } from "../../src/text/word-hash.js";
import { certainly, type Example, type Scores, type Target } from "./example.js";
import { semevalTopics, targetCorpus } from "./targets.js";
import { fingerprint } from "./test-copies.js";

/** A corpus that people labelled, less the copies of test posts. Every choice is made on `heldOut`. */
export interface Gold {
  readonly training: Example[];
  readonly heldOut: Example[];
}

const labels = ["negative", "neutral", "positive"];
const topicYears = ["2016train", "2016dev", "2016devtest", "2016test"];
const earlierYears = ["2013train", "2013dev", "2013test", "2014test", "2014sarcasm", "2015train", "2015test"];

const postCorpora = {
  semeval: [...earlierYears, ...topicYears].map((year) => `semeval/${year}`),
  kaggle: ["corpora/kaggle-tse-train"],
  goemotions: ["corpora/goemotions-train"],
  dynasent: ["corpora/dynasent-r1-dev", "corpora/dynasent-r2-dev"],
  cebab: ["corpora/cebab"],
};
const targetCorpora = { mams: "mams-train.xml", news: "newsmtsc-train.jsonl", reviews: "tsa-md-train.json" };

export type GoldName = keyof typeof postCorpora | keyof typeof targetCorpora;

export const isHeldOut = (key: string, oneIn: number): boolean => (hashOf(key) >>> 8) % oneIn === 0;

function topicTarget(text: string, { topic, label }: { topic: string; label: number }): Target[] {
  const start = text.toLowerCase().indexOf(topic);
  return start < 0 ? [] : [{ start, end: start + topic.length, scores: certainly(label) }];
}

export async function goldCorpora(
  resources: Resources,
  isTestCopy: (text: string) => boolean,
): Promise<Record<GoldName, Gold>> {
  const topicFiles = await Promise.all(
    topicYears.map((year) => semevalTopics(resources, `semeval/five-point/${year}.tsv`)),
  );
  const topics = new Map(topicFiles.flatMap((file) => [...file]));
  const seen = new Set<string>([""]);
  const corpora: Record<string, Gold> = {};
  function add(name: string, example: Example, heldOut: boolean): void {
    const key = fingerprint(example.text);
    if (seen.has(key) || isTestCopy(example.text)) return;
    seen.add(key);
    corpora[name] ??= { training: [], heldOut: [] };
    corpora[name][heldOut ? "heldOut" : "training"].push(example);
  }
  for (const [name, files] of Object.entries(postCorpora)) {
    for (const { id = "", text, label } of (await Promise.all(files.map((file) => resources.corpus(file)))).flat()) {
      const about = name === "semeval" ? topics.get(id) : undefined;
      // SemEval's test posts are on new topics, so whole topics are held out.
      const heldOut =
        name === "semeval"
          ? about !== undefined && isHeldOut(about.topic, 8)
          : isHeldOut(text, name === "dynasent" ? 5 : 12);
      add(
        name,
        { text, scores: certainly(labels.indexOf(label)), targets: about && topicTarget(text, about) },
        heldOut,
      );
    }
  }
  for (const [name, file] of Object.entries(targetCorpora)) {
    for (const example of await targetCorpus(resources, `targets/${file}`))
      add(name, example, isHeldOut(example.text, 10));
  }
  return corpora as Record<GoldName, Gold>;
}

/** Each score is multiplied by its label's weight, so that a corpus's labels count alike. */
export function balanced(examples: readonly Example[]): Example[] {
  const weigher = (all: Scores[]): ((scores: Scores) => Scores) => {
    const weights = [0, 1, 2].map((label) => all.length / (3 * all.reduce((total, row) => total + row[label], 0)));
    return (scores) => scores.map((score, label) => score * Math.min(weights[label], 3));
  };
  const forPosts = weigher(examples.flatMap(({ scores }) => (scores ? [scores] : [])));
  const forTargets = weigher(examples.flatMap(({ targets = [] }) => targets.map(({ scores }) => scores)));
  return examples.map(({ scores, targets = [], ...rest }) => ({
    ...rest,
    scores: scores && forPosts(scores),
    targets: targets.map((target) => ({ ...target, scores: forTargets(target.scores) })),
  }));
}
