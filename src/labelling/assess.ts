import { range } from "../math/vector.js";
import { bootstrapIntervals } from "../metrics/bootstrap.js";
import { stratifiedFolds } from "../metrics/folds.js";
import { confusionMatrix, fromConfusion } from "../metrics/measures.js";
import type { Model } from "../model/model.js";
import { copyGroups } from "../pipeline/labelled-set.js";
import { wilson } from "../report/estimates/intervals.js";
import { Document } from "../text/document.js";
import { type Assessment, type Estimate, fewestRandom, type Quality } from "./protocol.js";

export interface Labelled {
  readonly text: string;
  readonly label: string;
}

export type Train = (examples: readonly Labelled[]) => Promise<Model>;

const foldCount = 5;

function countLabels(examples: readonly Labelled[]): Map<string, number> {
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

/**
 * The accuracy that one list of predictions has over another, with Agresti and Min's (2005) interval. A bootstrap would
 * be certain that two models are equal as soon as they agree on a few dozen posts.
 */
export function gainOf(truth: readonly number[], before: readonly number[], after: readonly number[]): Estimate {
  const won = truth.filter((label, row) => after[row] === label && before[row] !== label).length;
  const lost = truth.filter((label, row) => before[row] === label && after[row] !== label).length;
  const total = truth.length + 2;
  const centre = (won - lost) / total;
  const half = (1.96 * Math.sqrt(won + lost + 1 - (won - lost) ** 2 / total)) / total;
  return { share: (won - lost) / truth.length, low: centre - half, high: centre + half };
}

/** Scores models of the first quarter, half, three quarters and all of `training`, and a baseline, on `random`. */
export async function assess(
  training: readonly Labelled[],
  random: readonly Labelled[],
  base: Model,
  train: Train,
): Promise<Assessment | undefined> {
  if (random.length < fewestRandom || learnable(training).length === 0) return undefined;
  const used = [...countLabels([...training, ...random]).keys()];
  const labels = [...new Set([...used, ...base.labels])];
  const shared = base.labels.filter((label) => used.includes(label));
  const truth = random.map(({ label }) => labels.indexOf(label));
  const predict = (model: Model, among = model.labels): number[] =>
    random.map(({ text }) => {
      const { scores } = model.classify(text);
      return labels.indexOf(among.reduce((best, label) => (scores[label] > scores[best] ? label : best)));
    });
  const quality = (predicted: readonly number[]): Quality => {
    const { accuracy, macroF1, confusion } = fromConfusion(labels, confusionMatrix(truth, predicted, labels.length));
    const [low, high] = bootstrapIntervals(confusion, { resamples: 500 }).macroF1 ?? [0, 1];
    return {
      accuracy: wilson(accuracy, truth.length),
      macroF1: { share: macroF1, low, high },
    };
  };

  const stages = new Map<number, { size: number; predicted: number[] }>();
  for (const part of [0.25, 0.5, 0.75, 1]) {
    const size = Math.ceil(part * training.length);
    const examples = learnable(training.slice(0, size));
    if (examples.length > 0) stages.set(part, { size, predicted: predict(await train(examples)) });
  }
  const [half, whole] = [stages.get(0.5), stages.get(1)];
  const [[commonest]] = [...countLabels(random)].sort(([, a], [, b]) => b - a);
  return {
    count: random.length,
    curve: Array.from(stages.values(), ({ size, predicted }) => ({ size, ...quality(predicted) })),
    baseline:
      shared.length > 1
        ? quality(predict(base, shared))
        : { ...quality(truth.map(() => labels.indexOf(commonest))), commonest },
    gain: half && whole && gainOf(truth, half.predicted, whole.predicted),
  };
}

export interface Doubt {
  readonly row: number;
  readonly suggestion: string;
}

/** The examples that a model of the others would label otherwise, the surest case first. */
export async function findDoubts(examples: readonly Labelled[], seed: number, train: Train): Promise<Doubt[]> {
  const labels = [...countLabels(examples).keys()];
  const classes = range(examples.length).map((row) => labels.indexOf(examples[row].label));
  const groups = copyGroups(examples.map(({ text }) => new Document(text)));
  const doubts: (Doubt & { lead: number })[] = [];
  for (const fold of stratifiedFolds(classes, groups, foldCount, seed)) {
    const others = learnable(Array.from(fold.train, (row) => examples[row]));
    if (others.length === 0) continue;
    const model = await train(others);
    for (const row of fold.test) {
      const { text, label } = examples[row];
      // A model that lacks a label would doubt every post of it.
      if (!model.labels.includes(label)) continue;
      const { label: suggestion, scores } = model.classify(text);
      if (suggestion !== label) doubts.push({ row, suggestion, lead: scores[suggestion] - scores[label] });
    }
  }
  return doubts.sort((a, b) => b.lead - a.lead).map(({ row, suggestion }) => ({ row, suggestion }));
}
