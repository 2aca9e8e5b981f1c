// What labelled posts say of the model, and of the shares.
import { quoteAll } from "../../errors.js";
import { sum } from "../../math/vector.js";
import { fromConfusion, type Measures } from "../../metrics/measures.js";
import type { Check, Focus, Slice } from "../data.js";
import { type Confusion, correctByErrorRates, correctByRandomSample, type Part } from "./corrected-shares.js";

const mostCorrectedLabels = 20;
const mostMatrixLabels = 12;

export interface LabelledSample {
  /** Its file; absent if the labels came with the posts. */
  readonly source?: string;
  readonly confusion: Confusion;
  /** Whether it was drawn at random from the posts of the report. */
  readonly isRandom: boolean;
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

function obstacleOf(labels: readonly string[], { confusion, isRandom }: LabelledSample): string | undefined {
  if (labels.length > mostCorrectedLabels) return `the model has over ${mostCorrectedLabels} labels`;
  const absent = labels.filter((_, index) => sum(confusion[index]) === 0);
  return absent.length > 0 && !isRandom ? `no post of the labelled sample is ${quoteAll(absent)}` : undefined;
}

const isAllLabelled = ({ counts, own }: Part): boolean => sum(own.map(sum)) === sum(counts);

export function checkModel(labels: readonly string[], sample: LabelledSample, all: Part): Check {
  const { source, isRandom, confusion } = sample;
  const obstacle = isAllLabelled(all) ? undefined : obstacleOf(labels, sample);
  return { source, isRandom, obstacle, measures: withSmallMatrix(fromConfusion(labels, confusion)) };
}

/** What a sample adds to the slice of `all` posts, or of a part of them. The labels that are known stand. */
export function correct(
  { confusion, isRandom }: LabelledSample,
  { all, part }: Record<"all" | "part", Part>,
  focuses: readonly Focus[],
  seed: number,
): Pick<Slice, "given" | "corrected"> {
  if (isAllLabelled(all)) return { given: part.own.map(sum) };
  if (sum(part.counts) === 0) return {};
  return {
    corrected: isRandom
      ? focuses.map((focus) => correctByRandomSample(confusion, part, focus, part !== all))
      : correctByErrorRates(confusion, part, focuses, part !== all, seed),
  };
}
