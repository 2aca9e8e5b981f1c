import { labelValues } from "../labels.js";
import { sum } from "../math/vector.js";

export interface ClassMeasures {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  /** The number of posts that truly have the label. */
  readonly support: number;
}

/** The measures that sum up all classes, as fractions of 1. A ratio with nothing to count is 0. */
export interface Summary {
  readonly accuracy: number;
  /** The mean F1 of "positive" and "negative", SemEval-2016's measure; null without those labels. */
  readonly f1PN: number | null;
  /** The mean recall of the labels that posts truly have, SemEval-2017's measure. */
  readonly averageRecall: number;
  /** The mean F1 of the labels that are true or predicted. */
  readonly macroF1: number;
  /** For labels with an order: the mean distance to the true label, in steps of their scale, averaged over them. */
  readonly macroMAE?: number;
}

export type MeasureName = keyof Summary;

export const measureNames: readonly MeasureName[] = ["accuracy", "f1PN", "averageRecall", "macroF1", "macroMAE"];

/** Rows are true labels, and columns predicted ones. */
export interface Confusion {
  readonly labels: readonly string[];
  readonly matrix: readonly (readonly number[])[];
}

export interface Measures extends Summary {
  readonly count: number;
  readonly perClass: Readonly<Record<string, ClassMeasures>>;
  readonly confusion: Confusion;
}

/** One entry of a confusion matrix. A list of those that are not 0 stays short with a thousand labels. */
export type Cell = readonly [truth: number, predicted: number, count: number];

export function confusionMatrix(
  truth: ArrayLike<number>,
  predicted: ArrayLike<number>,
  classCount: number,
): number[][] {
  const matrix = Array.from({ length: classCount }, () => Array.from({ length: classCount }, () => 0));
  for (let row = 0; row < truth.length; row++) matrix[truth[row]][predicted[row]]++;
  return matrix;
}

export function cellsOf(matrix: Confusion["matrix"]): Cell[] {
  return matrix.flatMap((row, truth) =>
    row.flatMap((count, predicted): Cell[] => (count > 0 ? [[truth, predicted, count]] : [])),
  );
}

/** The measures that a set of labels has. */
export function measuresFor(labels: readonly string[]): MeasureName[] {
  const summary = summariser(labels)([]);
  return measureNames.filter((name) => typeof summary[name] === "number");
}

const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);
const mean = (values: readonly number[]): number => ratio(sum(values), values.length);

/** What the measures need to know of one class. `distance` is the sum of its posts' errors along the scale. */
type ClassCounts = Record<"right" | "support" | "predicted" | "distance", number>;

function countByClass(classCount: number, cells: readonly Cell[], values?: readonly number[]): ClassCounts[] {
  const counts = Array.from({ length: classCount }, () => ({ right: 0, support: 0, predicted: 0, distance: 0 }));
  for (const [truth, predicted, count] of cells) {
    counts[truth].support += count;
    counts[predicted].predicted += count;
    if (truth === predicted) counts[truth].right += count;
    else if (values) counts[truth].distance += count * Math.abs(values[predicted] - values[truth]);
  }
  return counts;
}

const recall = ({ right, support }: ClassCounts): number => ratio(right, support);
const f1 = ({ right, support, predicted }: ClassCounts): number => ratio(2 * right, support + predicted);

/** Gives the function from cells, which may repeat, to their summary. */
export function summariser(labels: readonly string[]): (cells: readonly Cell[]) => Summary {
  const polar = ["positive", "negative"].map((label) => labels.indexOf(label));
  const values = labelValues(labels);
  return (cells) => {
    const all = countByClass(labels.length, cells, values);
    const present = all.filter(({ support }) => support > 0);
    return {
      accuracy: ratio(sum(present.map(({ right }) => right)), sum(present.map(({ support }) => support))),
      f1PN: polar.includes(-1) ? null : mean(polar.map((index) => f1(all[index]))),
      averageRecall: mean(present.map(recall)),
      macroF1: mean(all.filter(({ support, predicted }) => support + predicted > 0).map(f1)),
      ...(values && { macroMAE: mean(present.map(({ distance, support }) => distance / support)) }),
    };
  };
}

export function fromCells(labels: readonly string[], cells: readonly Cell[]): Measures {
  const matrix = confusionMatrix([], [], labels.length);
  for (const [truth, predicted, count] of cells) matrix[truth][predicted] += count;
  return fromConfusion(labels, matrix);
}

export function fromConfusion(labels: readonly string[], matrix: Confusion["matrix"]): Measures {
  const cells = cellsOf(matrix);
  const classes = countByClass(labels.length, cells).map(
    (one): ClassMeasures => ({
      precision: ratio(one.right, one.predicted),
      recall: recall(one),
      f1: f1(one),
      support: one.support,
    }),
  );
  return {
    count: sum(classes.map(({ support }) => support)),
    ...summariser(labels)(cells),
    perClass: Object.fromEntries(labels.map((label, index) => [label, classes[index]])),
    confusion: { labels, matrix },
  };
}
