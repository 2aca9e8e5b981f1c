// Models of a few labelled posts, and what they are compared with.
import { stratifiedFolds } from "../metrics/folds.js";
import type { Model } from "../model/model.js";
import { copyGroups } from "../pipeline/labelled-set.js";
import { Document } from "../text/document.js";

export interface Labelled {
  readonly text: string;
  readonly label: string;
}

export type Train = (examples: readonly Labelled[]) => Promise<Model>;

export const foldCount = 5;

export function countLabels(examples: readonly Labelled[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { label } of examples) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts;
}

/** The examples whose label has the two posts that training needs; none if fewer than two labels do. */
export function learnable<Example extends Labelled>(examples: readonly Example[]): Example[] {
  const counts = countLabels(examples);
  const kept = examples.filter(({ label }) => counts.get(label) !== 1);
  return countLabels(kept).size > 1 ? kept : [];
}

/** Each fold's rows, with a model of the other examples. A fold is passed over if those are too few to learn from. */
export async function* foldModels(
  examples: readonly Labelled[],
  seed: number,
  train: Train,
): AsyncIterable<{ rows: number[]; model: Model }> {
  const labels = [...countLabels(examples).keys()];
  const classes = Int32Array.from(examples, ({ label }) => labels.indexOf(label));
  const groups = copyGroups(examples.map(({ text }) => new Document(text)));
  for (const fold of stratifiedFolds(classes, groups, foldCount, seed)) {
    const others = learnable(Array.from(fold.train, (row) => examples[row]));
    if (others.length > 0 && fold.test.length > 0) yield { rows: [...fold.test], model: await train(others) };
  }
}

/** A model's best label for each post, of those in `among`. */
export async function predictAmong(model: Model, posts: readonly Labelled[], among = model.labels): Promise<string[]> {
  return (await model.classifyAsync(posts)).map(({ scores }) =>
    among.reduce((best, label) => (scores[label] > scores[best] ? label : best)),
  );
}

/** What `base` says of the posts or, if it lacks the labels that are `used`, the commonest label for each. */
export async function baselineFor(
  posts: readonly Labelled[],
  base: Model,
  used: readonly string[],
): Promise<{ predicted: string[]; commonest?: string }> {
  const shared = base.labels.filter((label) => used.includes(label));
  if (shared.length > 1) return { predicted: await predictAmong(base, posts, shared) };
  const [[commonest]] = [...countLabels(posts)].sort(([, a], [, b]) => b - a);
  return { predicted: posts.map(() => commonest), commonest };
}
