import { type FallbackPosts, fallbackCurve, toThreePlaces } from "../../metrics/fallback-curve.js";
import type { AsyncModel } from "../../model/async-model.js";
import { type FallbackModel, sureness } from "../../model/fallback.js";
import type { Evaluation } from "../terminal/evaluation-tables.js";
import { alignLabels, predictedBy } from "./predictions.js";
import { type GoldBatches, modelName, runModels } from "./run-models.js";
import { Tally, type TallyOptions } from "./tally.js";

/** An evaluation, and what its title calls the source of the predictions. */
export interface Scored {
  readonly name: string;
  readonly evaluation: Evaluation;
}

export async function scoreModel(
  model: AsyncModel,
  source: string | undefined,
  batches: GoldBatches,
  options: TallyOptions,
): Promise<Scored> {
  const [name, tally] = [modelName(source), new Tally(options)];
  const predictor = await runModels(name, [model], batches, (post, [own]) => tally.add(post, predictedBy(own)));
  return { name, evaluation: tally.evaluation(predictor) };
}

/** Has both models score every post, which gives the outcome for any threshold. */
export async function scoreFallback(
  model: FallbackModel,
  batches: GoldBatches,
  options: TallyOptions,
): Promise<Scored> {
  const { below, names } = model;
  const [own, other] = names.map(modelName);
  const tally = new Tally(options);
  const kinds = new Map<string, { label: string; place: string; said: string[]; sureness: number; count: number }>();
  let sentOn = 0;
  const predictor = await runModels(own, [model.first, model.fallback], batches, (post, [first, second]) => {
    const isSentOn = sureness(first) < below;
    sentOn += Number(isSentOn);
    tally.add(post, predictedBy(isSentOn ? second : first));
    const kind = { label: post.label, said: [first.label, second.label], sureness: toThreePlaces(sureness(first)) };
    const key = JSON.stringify(kind);
    const known = kinds.get(key) ?? { ...kind, place: post.place, count: 0 };
    known.count++;
    kinds.set(key, known);
  });
  const labelled = [...kinds.values()];
  const sides = [0, 1].map((side) => ({ ...predictor, rows: labelled.map(({ said }) => ({ label: said[side] })) }));
  const { labels, truth, predicted } = alignLabels({ labelled }, sides);
  const posts = labelled.map(
    (kind, at): FallbackPosts => ({ ...kind, truth: truth[at], first: predicted[0][at], fallback: predicted[1][at] }),
  );
  const evaluation = tally.evaluation(predictor);
  const { count, accuracy, averageRecall, macroF1 } = evaluation;
  const fallback = {
    below,
    share: sentOn / count,
    accuracy,
    averageRecall,
    macroF1,
    curve: fallbackCurve(labels, posts),
  };
  return { name: `${own}, and by ${other} below ${below}`, evaluation: { ...evaluation, fallback } };
}
