import { quote } from "../../errors.js";
import type { ByMeasure, Interval } from "../../metrics/bootstrap.js";
import { type Confusion, type Measures, measureNames } from "../../metrics/measures.js";
import { measureTitles, spellMeasure } from "./measure-text.js";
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
  readonly mistakes: readonly Mistake[];
}

/** A confusion matrix of more labels fits no terminal. */
const widestMatrix = 20;

export function describeEvaluation(evaluation: Evaluation, name: string): string {
  const { count, intervals, calibrationError, perClass, confusion, mistakes } = evaluation;
  const overall = measureNames.flatMap((measure) => {
    const range = intervals[measure]?.map((end) => spellMeasure(measure, end)).join(" to ");
    return range ? [[measureTitles[measure], spellMeasure(measure, Number(evaluation[measure])), range]] : [];
  });
  if (calibrationError !== undefined) overall.push(["calibration error", spellMeasure("accuracy", calibrationError)]);
  const classes = confusion.labels.map((label) => {
    const { precision, recall, f1, support } = perClass[label];
    return [label, ...[precision, recall, f1].map(percent), String(support)];
  });
  return [
    `${count} ${count === 1 ? "post" : "posts"}, predicted by ${name}.`,
    table([["measure", "value", "95% interval"], ...overall]),
    table([["label", "precision", "recall", "F1", "posts"], ...classes]),
    confusion.labels.length > widestMatrix ? "--json has the confusion matrix." : confusionTable(confusion),
    ...(mistakes.length > 0 ? [mistakeTable(mistakes)] : []),
  ].join("\n\n");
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
