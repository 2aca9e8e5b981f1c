import { Option } from "commander";
import { quote, quoteAll, SenttwiError } from "../../errors.js";
import { matchPredictions } from "../../experiments/match-predictions.js";
import { nameLabels, sortLabels } from "../../labels.js";
import type { Prediction } from "../../model/prediction.js";
import { remembered } from "../../text/remembered.js";
import { note } from "../terminal/terminal.js";
import type { Gold } from "./gold.js";
import { type PredictedRow, type PredictionOptions, predictionBatches } from "./prediction-file.js";

/** A model, a configuration or a file, as the source of predictions. */
export interface Predictor {
  /** For a message. */
  readonly name: string;
  /** All of a model's labels. */
  readonly labels?: readonly string[];
  /** About what share of the scored posts it was trained on, if that shows. */
  readonly trainedOn?: number;
  /** Set for a configuration. Only a model that its fits build on can have been trained on the scored posts. */
  readonly buildsOnModel?: boolean;
}

export interface Predicted {
  readonly label: string;
  /** That label's score. */
  readonly confidence?: number;
}

export interface Predictions extends Predictor {
  /** One for each labelled gold row. */
  readonly rows: readonly Predicted[];
}

export const predictedBy = ({ label, scores }: Prediction): Predicted => ({ label, confidence: scores[label] });

export function noteTrainedOn({ name, trainedOn, buildsOnModel }: Predictor): void {
  if (trainedOn === undefined) return;
  const part = trainedOn > 0.97 ? "these posts" : `about ${Math.max(1, Math.round(100 * trainedOn))}% of these posts`;
  note(
    buildsOnModel
      ? `Warning: ${name} builds on a model that was trained on ${part}, so its figures are too high.\n` +
          "Use other posts, or a configuration that builds on no model, such as logistic."
      : `Warning: ${name} was trained on ${part}, so its figures are too high.\n` +
          "Score it on other posts, or cross-validate its configuration with --config.",
  );
}

export const predictionColumnOption = (): Option =>
  new Option("--prediction-column <name>", "the predicted label's column, if its name leaves doubt");

/** Language models answer "Negative." and the like. */
export const bareLabel: (label: string) => string = remembered(
  (label) => label.normalize("NFKC").replace(/(?<=\p{L})\.$/u, ""),
  1000,
);

export function noteUnused(count: number): void {
  if (count > 0) note(`Predictions without a labelled post, left out: ${count}`);
}

export const fileName = (path: string): string => (path === "-" ? "standard input" : path);

export async function filePredictions(path: string, gold: Gold, options: PredictionOptions): Promise<Predictions> {
  const [name, batches] = [fileName(path), [] as PredictedRow[][]];
  for await (const batch of predictionBatches(path, options)) batches.push(batch);
  const all = batches.flat();
  const matches = matchPredictions(gold.rows, all, name);
  noteUnused(all.length - new Set(matches).size);
  const isGoldBare = gold.labelled.every(({ label }) => bareLabel(label) === label);
  const rows = matches.map(({ label, confidence, place }) => {
    if (label !== undefined) return { label: isGoldBare ? bareLabel(label) : label, confidence };
    throw new SenttwiError(`${place}: the prediction is empty.\nGive every post a label.`);
  });
  return { name, rows };
}

/** Gold labels and predictions as indices into one list of labels, whatever their spellings. */
export function alignLabels(
  { labelled }: { readonly labelled: readonly { readonly label: string; readonly place: string }[] },
  sides: readonly Predictions[],
): { labels: readonly string[]; truth: Int32Array; predicted: Int32Array[] } {
  const spelt = (rows: Predictions["rows"]): string[] => [...new Set(rows.map(({ label }) => label))];
  const golden = spelt(labelled);
  const offered = sides.map((side) => side.labels ?? spelt(side.rows));
  for (const own of offered) {
    // Each call refuses a side that has only 0 and 1, where the other has words of polarity.
    nameLabels(golden, own);
    nameLabels(own, golden);
  }
  const names = nameLabels([...offered.flat(), ...golden]);
  const labels = sortLabels(names.values());
  const indices = new Map([...names].map(([spelling, name]) => [spelling, labels.indexOf(name)]));
  const indexOf = (label: string): number => indices.get(label) as number;
  const wanted = new Set(golden.map(indexOf));
  for (const [index, side] of sides.entries()) {
    const own = new Set(offered[index].map(indexOf));
    const strangers = labelled.filter(({ label }) => !own.has(indexOf(label)));
    // A file need not predict every label, but one that predicts none of them names its labels in another way.
    if (strangers.length >= (side.labels ? 1 : labelled.length) && (side.labels || golden.length > 1)) {
      throw new SenttwiError(
        `${strangers[0].place}: the label ${quote(strangers[0].label)} is not among those of ${side.name}: ` +
          `${quoteAll(offered[index])}.\nUse the same labels on both sides, or choose another --label-column.`,
      );
    }
    const strays = side.labels ? [] : offered[index].filter((label) => !wanted.has(indexOf(label)));
    if (strays.length > 0)
      note(`No post has these labels of ${side.name}, so they count as wrong: ${quoteAll(strays)}`);
  }
  const classesOf = (rows: Predictions["rows"]): Int32Array => Int32Array.from(rows, ({ label }) => indexOf(label));
  return { labels, truth: classesOf(labelled), predicted: sides.map(({ rows }) => classesOf(rows)) };
}
