import { quote } from "../../errors.js";
import type { ByMeasure, Interval } from "../../metrics/bootstrap.js";
import type { FallbackPoint } from "../../metrics/fallback-curve.js";
import { type Confusion, type Measures, measureNames, measuresFor } from "../../metrics/measures.js";
import { deviationOf, type MeanSummary, meanOf, overRuns } from "../../metrics/spread.js";
import type { GroupEvaluation } from "../evaluation/groups.js";
import { measureTitles, seedsRemark, spellMean, spellMeasure } from "./measure-text.js";
import { percent, table } from "./terminal.js";

export interface Mistake {
  readonly id: string;
  readonly text: string;
  readonly label: string;
  readonly predicted: string;
  /** The predicted label's score, where it is known. */
  readonly confidence?: number;
}

/** What `evaluate --json` prints. */
export interface Evaluation extends Measures {
  readonly intervals: ByMeasure<Interval>;
  readonly calibrationError?: number;
  /** About what share of the posts the model was trained on, if that shows. */
  readonly trainedOn?: number;
  readonly groups?: readonly GroupEvaluation[];
  readonly mistakes: readonly Mistake[];
  /** With `--fallback`: the point that was asked for, and the others. */
  readonly fallback?: FallbackPoint & { readonly curve: readonly FallbackPoint[] };
}

/** What `evaluate --seeds --json` prints. Its measures and their intervals are of the mean over the runs. */
export interface RepeatedEvaluation extends MeanSummary, Pick<Evaluation, "count" | "intervals"> {
  readonly seeds: readonly number[];
  readonly runs: readonly Evaluation[];
}

/** A confusion matrix of more labels fits no terminal. */
const widestMatrix = 20;

const title = (count: number, name: string): string =>
  `${count} ${count === 1 ? "post" : "posts"}, predicted by ${name}.`;

function measureRows(figures: MeanSummary & Pick<Evaluation, "intervals">): string[][] {
  const rows = measureNames.flatMap((measure) => {
    const range = figures.intervals[measure]?.map((end) => spellMeasure(measure, end)).join(" to ");
    return range ? [[measureTitles[measure], spellMean(measure, figures), range]] : [];
  });
  return [["measure", "value", "95% interval"], ...rows];
}

/** `column` is the one that the groups are of. */
export function describeEvaluation(evaluation: Evaluation, name: string, column = ""): string {
  const { count, calibrationError, perClass, confusion, mistakes, groups, fallback } = evaluation;
  const overall = measureRows(evaluation);
  if (calibrationError !== undefined) overall.push(["calibration error", spellMeasure("accuracy", calibrationError)]);
  const classes = confusion.labels.map((label) => {
    const { precision, recall, f1, support } = perClass[label];
    return [label, ...[precision, recall, f1].map(percent), String(support)];
  });
  return [
    title(count, name),
    table(overall),
    table([["label", "precision", "recall", "F1", "posts"], ...classes]),
    confusion.labels.length > widestMatrix ? "--json has the confusion matrix." : confusionTable(confusion),
    ...(mistakes.length > 0 ? [mistakeTable(mistakes)] : []),
    ...(groups ? [groupTable(column, groups)] : []),
    ...(fallback ? [describeFallback(fallback)] : []),
  ].join("\n\n");
}

export function describeRuns(repeated: RepeatedEvaluation, name: string, column = ""): string {
  const { count, seeds, runs } = repeated;
  const names = measuresFor(runs[0].confusion.labels);
  const means = (first: string, rows: readonly [name: string, runs: readonly Measures[]][]): string =>
    table([
      [first, ...names.map((measure) => measureTitles[measure])],
      ...rows.map(([row, own]) => [row, ...names.map((measure) => spellMean(measure, overRuns(own)))]),
    ]);
  const classes = runs[0].confusion.labels.map((label) => [
    label,
    ...(["precision", "recall", "f1"] as const).map((measure) => {
      const values = runs.map(({ perClass }) => perClass[label][measure]);
      return `${percent(meanOf(values))} ± ${percent(deviationOf(values) ?? 0)}`;
    }),
    String(runs[0].perClass[label].support),
  ]);
  const groups = runs[0].groups?.map(({ name: group }, at): [string, Measures[]] => [
    group,
    runs.flatMap((run) => run.groups?.[at] ?? []),
  ]);
  return [
    `${title(count, name)}\n${seedsRemark(seeds.length).trim()}`,
    table(measureRows(repeated)),
    table([["label", "precision", "recall", "F1", "posts"], ...classes]),
    means(
      "seed",
      runs.map((run, turn) => [String(seeds[turn]), [run]]),
    ),
    ...(groups ? [means(column, groups)] : []),
  ].join("\n\n");
}

function groupTable(column: string, groups: readonly GroupEvaluation[]): string {
  const others = measuresFor(groups[0].confusion.labels).filter((measure) => measure !== "accuracy");
  return table([
    [column, "posts", "accuracy", "95% interval", ...others.map((measure) => measureTitles[measure])],
    ...groups.map((group) => [
      group.name,
      String(group.count),
      spellMeasure("accuracy", group.accuracy),
      group.intervals.accuracy?.map((end) => spellMeasure("accuracy", end)).join(" to ") ?? "",
      ...others.map((measure) => spellMeasure(measure, Number(group[measure]))),
    ]),
  ]);
}

export function describeFallback({ share, curve }: NonNullable<Evaluation["fallback"]>): string {
  const rows = curve.map((point) => [
    `${percent(point.share)}%`,
    point.below.toFixed(3),
    ...[point.accuracy, point.averageRecall, point.macroF1].map(percent),
  ]);
  const header = ["sent on", "--below", "accuracy", "average recall", "macro F1"];
  return `${percent(share)}% of the posts went to the fallback. For other shares:\n${table([header, ...rows])}`;
}

function confusionTable({ labels, matrix }: Confusion): string {
  const rows = labels.map((label, index) => [label, ...matrix[index].map(String)]);
  return table([["true label", ...labels.map((label) => `as ${label}`)], ...rows]);
}

function mistakeTable(mistakes: readonly Mistake[]): string {
  const rows = mistakes.map(({ id, text, label, predicted, confidence }) => [
    id,
    label,
    predicted,
    confidence === undefined ? "-" : percent(confidence),
    quote(text),
  ]);
  const title = mistakes[0].confidence === undefined ? "The first mistakes:" : "The most confident mistakes:";
  return `${title}\n${table([["id", "label", "predicted", "score", "text"], ...rows])}`;
}
