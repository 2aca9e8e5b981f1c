import { Random } from "../../../src/math/random.js";
import type { Example } from "../../texts/example.js";
import { balanced, type Gold, type GoldName } from "../../texts/gold.js";
import { generate } from "../../texts/grammar/generate.js";
import { groupAdjectives, places } from "../../texts/people.js";
import { swapper } from "../../texts/swap.js";
import { teacherInput } from "./input.js";

/** How many posts the teacher learns from. SemEval defines the labels; the others add kinds of text. */
const counts: Record<GoldName, number> = {
  semeval: Number.POSITIVE_INFINITY,
  kaggle: 5000,
  goemotions: 6000,
  dynasent: Number.POSITIVE_INFINITY,
  cebab: 800,
  mams: 3000,
  news: 3000,
  reviews: Number.POSITIVE_INFINITY,
};
const generatedCount = 7000;

const swapped = swapper(groupAdjectives, places);

export const asTeacherReads = ({ text, scores, targets }: Example): Example => ({
  ...teacherInput(text, targets),
  scores,
});

/** What the teacher is fine-tuned on, but for the posts that judge.py scores. */
export function curriculum(gold: Record<GoldName, Gold>, isTestCopy: (text: string) => boolean): Example[] {
  const random = new Random(1);
  const labelled = Object.entries(counts).flatMap(([name, count]) =>
    balanced(random.shuffle([...gold[name as GoldName].training]).slice(0, count)),
  );
  const generated = Array.from({ length: generatedCount }, () => generate({ random })).filter(
    ({ text }) => !isTestCopy(text),
  );
  return [...labelled.map((example) => swapped(example, random)), ...generated].map(asTeacherReads);
}
