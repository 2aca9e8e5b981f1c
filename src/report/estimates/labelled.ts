// The labelled posts of a report: a sample of its own, or those that came with labels.
import { SenttwiError } from "../../errors.js";
import { indexLabels } from "../../labels.js";
import { sum } from "../../math/vector.js";
import { confusionMatrix } from "../../metrics/measures.js";
import { isBlank } from "../../text/blank.js";
import type { Spellings } from "../counting/given-labels.js";
import { type Judge, namesOwnTarget } from "../counting/judge.js";
import type { ReportPost } from "../counting/report-posts.js";
import { type LabelledSample, ofRead } from "./check.js";
import type { Confusion } from "./corrected-shares.js";

export interface SampleFile {
  /** What the page calls it. */
  readonly source: string;
  /** Each has a label. */
  readonly posts: readonly ReportPost[];
  readonly isRandom: boolean;
}

/** Scores the model on those posts of a sample that would be in a report's shares. */
export async function scoreSample(file: SampleFile, labels: readonly string[], judge: Judge): Promise<LabelledSample> {
  const { source, isRandom } = file;
  try {
    const posts = file.posts.filter(
      (post) => !isBlank(post.text) && (post.target === undefined || namesOwnTarget(post)),
    );
    const truth = indexLabels(
      posts.map(({ label }) => label as string),
      labels,
    );
    const predicted = Int32Array.from(await judge(posts), ({ label }) => label);
    // The last column is the rejected posts'.
    const confusion = confusionMatrix(truth, predicted, labels.length + 1).slice(0, -1);
    if (sizeOfSample(ofRead(confusion)) === 0)
      throw new SenttwiError("the model gives a label to none of these posts.");
    return { source, isRandom, confusion };
  } catch (error) {
    throw error instanceof SenttwiError ? new SenttwiError(`${source}: ${error.message}`) : error;
  }
}

export const sizeOfSample = (confusion: Confusion): number => sum(confusion.map(sum));

/** The label of each spelling. If they are not the model's, that is an error if they are `needed`, and else a remark. */
export function resolveSpellings(
  spellings: Spellings,
  labels: readonly string[],
  needed: boolean,
): { truths: number[]; unusedLabels?: string } {
  try {
    return { truths: spellings.resolve(labels) };
  } catch (error) {
    if (needed || !(error instanceof SenttwiError)) throw error;
    return { truths: [], unusedLabels: error.message.split("\n")[0] };
  }
}
