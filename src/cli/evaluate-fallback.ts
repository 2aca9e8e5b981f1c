import { type FallbackPoint, fallbackCurve, fallbackPoint } from "../metrics/fallback-curve.js";
import type { FallbackModel } from "../model/fallback.js";
import { alignLabels, type Gold, modelPredictions, type Predictions } from "./predictions.js";
import { percent, table } from "./terminal/terminal.js";

/** What `evaluate --fallback --json` adds: the point that was asked for, and the others. */
export interface FallbackEvaluation extends FallbackPoint {
  readonly curve: readonly FallbackPoint[];
}

/** Has both models score every post, which gives the outcome for any threshold. */
export async function evaluateFallback(
  model: FallbackModel,
  gold: Gold,
): Promise<Predictions & { fallback: FallbackEvaluation }> {
  const { below, names } = model;
  const own = await modelPredictions(model.first, names[0], gold);
  const other = await modelPredictions(model.fallback, names[1], gold);
  const { labels, truth, predicted } = alignLabels(gold, [own, other]);
  const sureness = own.rows.map((row) => row.sureness);
  const rows = { labels, truth, first: predicted[0], fallback: predicted[1], sureness };
  return {
    name: `${own.name}, and by ${other.name} below ${below}`,
    labels: model.labels,
    rows: own.rows.map((row, index) => (row.sureness < below ? other.rows[index] : row)),
    fallback: { ...fallbackPoint(rows, below), curve: fallbackCurve(rows) },
  };
}

export function describeFallback({ share, curve }: FallbackEvaluation): string {
  const rows = curve.map((point) => [
    `${percent(point.share)}%`,
    point.below.toFixed(3),
    ...[point.accuracy, point.averageRecall, point.macroF1].map(percent),
  ]);
  const header = ["sent on", "--below", "accuracy", "average recall", "macro F1"];
  return `${percent(share)}% of the posts went to the fallback. For other shares:\n${table([header, ...rows])}`;
}
