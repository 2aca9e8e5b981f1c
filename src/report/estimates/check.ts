// What labelled posts say of the model, and of the shares.
import { quoteAll } from "../../errors.js";
import { sum } from "../../math/vector.js";
import { fromConfusion, type Measures } from "../../metrics/measures.js";
import type { Check, Focus, Slice } from "../data.js";
import { areTooFew } from "../slices.js";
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

/** Without the posts that the model rejected. */
export const ofRead = (confusion: Confusion): Confusion => confusion.map((row) => row.slice(0, confusion.length));

const rejectedIn = (confusion: Confusion): number => sum(confusion.map((row) => row[confusion.length] ?? 0));

function obstacleOf(labels: readonly string[], { confusion, isRandom }: LabelledSample): string | undefined {
  if (labels.length > mostCorrectedLabels) return `the model has over ${mostCorrectedLabels} labels`;
  const read = ofRead(confusion);
  const absent = labels.filter((_, index) => sum(read[index]) === 0);
  return absent.length > 0 && !isRandom ? `no post of the labelled sample is ${quoteAll(absent)}` : undefined;
}

/** Whether no share is left to the model. */
const isAllLabelled = ({ counts, own }: Part): boolean =>
  sum(own.map(sum)) > 0 && sum(ofRead(own).map(sum)) === sum(counts.slice(0, own.length));

export function checkModel(labels: readonly string[], sample: LabelledSample, all: Part): Check {
  const { source, isRandom, confusion } = sample;
  const obstacle = isAllLabelled(all) ? undefined : obstacleOf(labels, sample);
  return { source, isRandom, obstacle, measures: withSmallMatrix(fromConfusion(labels, ofRead(confusion))) };
}

/**
 * What a sample adds to the slice of `all` posts, or of a part of them. The labels that are known stand, even of posts
 * that the model rejected. Only a random sample that has such posts speaks for the other rejected ones.
 */
export function correct(
  { confusion, isRandom }: LabelledSample,
  { all, part }: Record<"all" | "part", Part>,
  focuses: readonly Focus[],
  seed: number,
): Pick<Slice, "given" | "corrected" | "covered"> {
  const isGiven = isAllLabelled(all);
  const coversAll = isRandom && !isGiven && rejectedIn(confusion) > 0;
  const counts = coversAll ? part.counts : [...part.counts.slice(0, confusion.length), rejectedIn(part.own)];
  const covered = sum(counts);
  if (covered === 0 || (part !== all && areTooFew(covered, sum(part.counts)))) return {};
  if (isGiven) return { given: part.own.map(sum), covered };
  const known = { counts: counts.slice(0, confusion[0].length), own: part.own };
  return {
    covered,
    corrected: isRandom
      ? focuses.map((focus) => correctByRandomSample(confusion, known, focus, part !== all))
      : correctByErrorRates(confusion, known, focuses, part !== all, seed),
  };
}
