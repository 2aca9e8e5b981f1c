import { labelValues } from "../labels.js";
import { sum } from "../math/vector.js";

export interface ClassMeasures {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  /** The number of posts that truly have the label. */
  readonly support: number;
}

/** All measures are fractions of 1. A ratio with nothing to count is 0. */
export interface Measures {
  readonly count: number;
  readonly accuracy: number;
  /** The mean F1 of "positive" and "negative", SemEval-2016's measure; null without those labels. */
  readonly f1PN: number | null;
  /** The mean recall of the labels that posts truly have, SemEval-2017's measure. */
  readonly averageRecall: number;
  /** The mean F1 of the labels that are true or predicted. */
  readonly macroF1: number;
  /** For labels with an order: the mean distance to the true label, averaged over the true labels. */
  readonly macroMAE?: number;
  readonly perClass: Readonly<Record<string, ClassMeasures>>;
  /** Rows are true labels, and columns predicted ones. */
  readonly confusion: { readonly labels: readonly string[]; readonly matrix: readonly (readonly number[])[] };
}

export function confusionMatrix(
  truth: ArrayLike<number>,
  predicted: ArrayLike<number>,
  classCount: number,
): number[][] {
  const matrix = Array.from({ length: classCount }, () => Array.from({ length: classCount }, () => 0));
  for (let row = 0; row < truth.length; row++) matrix[truth[row]][predicted[row]]++;
  return matrix;
}

const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);
const mean = (values: readonly number[]): number => ratio(sum(values), values.length);

export function fromConfusion(labels: readonly string[], matrix: readonly (readonly number[])[]): Measures {
  const predictedCounts = labels.map((_, column) => sum(matrix.map((row) => row[column])));
  const classes = matrix.map((row, index): ClassMeasures => {
    const [right, support, predicted] = [row[index], sum(row), predictedCounts[index]];
    return {
      precision: ratio(right, predicted),
      recall: ratio(right, support),
      f1: ratio(2 * right, support + predicted),
      support,
    };
  });
  const count = sum(predictedCounts);
  const polar = ["positive", "negative"].map((label) => labels.indexOf(label));
  const values = labelValues(labels);
  return {
    count,
    accuracy: ratio(sum(matrix.map((row, index) => row[index])), count),
    f1PN: polar.includes(-1) ? null : mean(polar.map((index) => classes[index].f1)),
    averageRecall: mean(classes.filter(({ support }) => support > 0).map(({ recall }) => recall)),
    macroF1: mean(classes.filter(({ support }, index) => support + predictedCounts[index] > 0).map(({ f1 }) => f1)),
    ...(values && { macroMAE: macroMeanAbsoluteError(matrix, values) }),
    perClass: Object.fromEntries(labels.map((label, index) => [label, classes[index]])),
    confusion: { labels, matrix },
  };
}

function macroMeanAbsoluteError(matrix: readonly (readonly number[])[], values: readonly number[]): number {
  const errors = matrix.flatMap((row, truth) => {
    const distance = sum(row.map((count, predicted) => count * Math.abs(values[predicted] - values[truth])));
    return sum(row) === 0 ? [] : [distance / sum(row)];
  });
  return mean(errors);
}
