import { quote, SenttwiError } from "../errors.js";
import { sum } from "../math/vector.js";
import type { Target } from "../text/spans/mentions.js";

/** A post with its true label. */
export interface Example {
  readonly text: string;
  readonly label: string | number;
  /** What the label is toward. A post that does not name it counts as a whole. */
  readonly target?: Target;
}

/** A post with a score for each label, such as a teacher gives. They sum to 1. */
export interface ScoredExample {
  readonly text: string;
  readonly scores: Readonly<Record<string, number>>;
  readonly target?: Target;
}

export type TrainingExample = Example | ScoredExample;

/** The examples without the predictions that a model marked as no answer. Their label and scores mean nothing. */
export const withoutRejected = <Post>(posts: Iterable<Post>): Post[] =>
  [...posts].filter((post) => (post as { rejected?: unknown } | undefined)?.rejected !== true);

/** Scores that were rounded to two places sum to 1 within this. */
const roundingSlack = 0.05;

function spellingOf(example: Partial<Example> | undefined): string | undefined {
  const label = example?.label;
  return ["string", "number", "boolean"].includes(typeof label) && String(label).trim() !== ""
    ? String(label)
    : undefined;
}

function refuseUnlabelled(index: number): never {
  throw new SenttwiError(`Example ${index + 1} has no label. Each example is { text, label }.`);
}

/** The label of each example as a string; an error that names the first example without one. */
export function labelSpellings(examples: readonly Example[]): string[] {
  return examples.map((example, index) => spellingOf(example) ?? refuseUnlabelled(index));
}

/** Scores made to sum to exactly 1; an error that starts with `place` if they are no distribution. */
export function checkScores(scores: ScoredExample["scores"], place: string): [label: string, share: number][] {
  const entries = Object.entries(scores);
  const [label, score] = entries.find(([, value]) => !(Number.isFinite(value) && value >= 0)) ?? [];
  if (label !== undefined) {
    throw new SenttwiError(
      `${place}: the score of ${quote(label)} is ${quote(String(score))}, not a number from 0 to 1.`,
    );
  }
  const total = sum(entries.map(([, value]) => value));
  if (Math.abs(total - 1) > roundingSlack) {
    throw new SenttwiError(`${place}: the scores sum to ${Number(total.toPrecision(3))}, not 1.\nGive probabilities.`);
  }
  return entries.map(([name, value]) => [name, value / total]);
}

/** What an example says of each label. A label of its own counts, and not its scores, as in a corrected prediction. */
export function labelShares(
  example: Partial<Example & ScoredExample>,
  index: number,
): [label: string, share: number][] {
  const spelling = spellingOf(example);
  if (spelling !== undefined) return [[spelling, 1]];
  return example?.scores ? checkScores(example.scores, `Example ${index + 1}`) : refuseUnlabelled(index);
}
