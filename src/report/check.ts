import { quoteAll, SenttwiError } from "../errors.js";
import { indexLabels } from "../labels.js";
import { limits } from "../limits.js";
import { sum } from "../math/vector.js";
import { fromConfusion, type Measures } from "../metrics/measures.js";
import { type CorrectionInput, correctShares } from "./corrected-shares.js";
import type { Check } from "./data.js";

const mostCorrectedLabels = 20;
const mostMatrixLabels = 12;

/** Counts the labels that posts come with against the predicted ones. What a spelling means depends on them all. */
export class GoldTally {
  readonly #labels: readonly string[];
  readonly #rows = new Map<string, number[]>();

  constructor(labels: readonly string[]) {
    this.#labels = labels;
  }

  add(spelling: string, predicted: number): void {
    if (!this.#rows.has(spelling) && this.#rows.size <= limits.labels) {
      this.#rows.set(structuredClone(spelling), Array(this.#labels.length).fill(0));
    }
    const row = this.#rows.get(spelling);
    if (row) row[predicted]++;
  }

  /** The confusion matrix and each spelling's label; nothing without labels; an error if they are not the model's. */
  resolve(): { confusion: number[][]; labelOf: Map<string, number> } | undefined {
    if (this.#rows.size === 0) return undefined;
    if (this.#rows.size > limits.labels) throw new SenttwiError(`There are over ${limits.labels} different labels.`);
    const spellings = [...this.#rows.keys()];
    const truths = indexLabels(spellings, this.#labels);
    const confusion = this.#labels.map(() => this.#labels.map(() => 0));
    for (const [index, row] of [...this.#rows.values()].entries()) {
      for (const [predicted, count] of row.entries()) confusion[truths[index]][predicted] += count;
    }
    return { confusion, labelOf: new Map(spellings.map((spelling, index) => [spelling, truths[index]])) };
  }
}

function withSmallMatrix(measures: Measures): Measures {
  const { labels, matrix } = measures.confusion;
  const kept = labels
    .map((_, index) => ({ index, support: sum(matrix[index]) }))
    .sort((a, b) => b.support - a.support)
    .slice(0, mostMatrixLabels)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
  const confusion = {
    labels: kept.map((index) => labels[index]),
    matrix: kept.map((row) => kept.map((column) => matrix[row][column])),
  };
  return { ...measures, confusion };
}

function corrected(labels: readonly string[], input: CorrectionInput, seed: number): Check["corrected"] {
  if (sum(input.predicted) === 0) {
    return input.known.map((count) => count / sum(input.known)).map((share) => ({ share, low: share, high: share }));
  }
  if (labels.length > mostCorrectedLabels) return `the model has over ${mostCorrectedLabels} labels`;
  const absent = labels.filter((_, index) => sum(input.confusion[index]) === 0);
  if (absent.length > 0 && !input.isRandom) return `no post of the labelled sample is ${quoteAll(absent)}`;
  return correctShares(input, seed);
}

/**
 * Scores the model on labelled posts, and corrects the `counts` of its predictions by them. Without a `source`, those
 * posts are among the counted ones, and their own labels stand.
 */
export function checkModel(
  labels: readonly string[],
  counts: readonly number[],
  { confusion, source, isRandom }: Pick<CorrectionInput, "confusion" | "isRandom"> & { readonly source?: string },
  seed: number,
): Check {
  const own = source === undefined ? confusion : [];
  const known = labels.map((_, truth) => sum(own[truth] ?? []));
  const predicted = counts.map((count, guess) => count - sum(own.map((row) => row[guess])));
  return {
    source,
    isRandom,
    measures: withSmallMatrix(fromConfusion(labels, confusion)),
    corrected: corrected(labels, { confusion, predicted, known, isRandom }, seed),
  };
}
