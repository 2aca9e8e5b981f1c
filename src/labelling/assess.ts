import { bootstrapIntervals } from "../metrics/bootstrap.js";
import { confusionMatrix, fromConfusion } from "../metrics/measures.js";
import type { Model } from "../model/model.js";
import { wilson } from "../report/estimates/intervals.js";
import {
  baselineFor,
  countLabels,
  foldModels,
  type Labelled,
  learnable,
  predictAmong,
  type Train,
} from "../training/held-out.js";
import { type Assessment, type Estimate, fewestRandom, type Quality } from "./protocol.js";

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
  const labels = [...countLabels([...training, ...random]).keys()];
  const known = [...new Set([...labels, ...base.labels])];
  const indicesOf = (names: readonly string[]): number[] => names.map((name) => known.indexOf(name));
  const truth = indicesOf(random.map(({ label }) => label));
  const quality = (predicted: readonly number[]): Quality => {
    const { accuracy, macroF1, confusion } = fromConfusion(known, confusionMatrix(truth, predicted, known.length));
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
    if (examples.length > 0)
      stages.set(part, { size, predicted: indicesOf(await predictAmong(await train(examples), random)) });
  }
  const [half, whole] = [stages.get(0.5), stages.get(1)];
  const { predicted: guessed, commonest } = await baselineFor(random, base, labels);
  return {
    count: random.length,
    curve: Array.from(stages.values(), ({ size, predicted }) => ({ size, ...quality(predicted) })),
    baseline: { ...quality(indicesOf(guessed)), ...(commonest !== undefined && { commonest }) },
    gain: half && whole && gainOf(truth, half.predicted, whole.predicted),
  };
}

export interface Doubt {
  readonly row: number;
  readonly suggestion: string;
}

/** The examples that a model of the others would label otherwise, the surest case first. */
export async function findDoubts(examples: readonly Labelled[], seed: number, train: Train): Promise<Doubt[]> {
  const doubts: (Doubt & { lead: number })[] = [];
  for await (const { rows, model } of foldModels(examples, seed, train)) {
    for (const row of rows) {
      const { text, label } = examples[row];
      // A model that lacks a label would doubt every post of it.
      if (!model.labels.includes(label)) continue;
      const { label: suggestion, scores } = model.classify(text);
      if (suggestion !== label) doubts.push({ row, suggestion, lead: scores[suggestion] - scores[label] });
    }
  }
  return doubts.sort((a, b) => b.lead - a.lead).map(({ row, suggestion }) => ({ row, suggestion }));
}
