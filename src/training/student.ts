import { stratifiedFolds } from "../metrics/folds.js";
import { engineFor } from "../model/choose-engine.js";
import { Model } from "../model/model.js";
import type { ModelData } from "../model/model-file.js";
import type { ScoredExample } from "../pipeline/example.js";
import { copyGroups, labelledSet } from "../pipeline/labelled-set.js";

/** One way to fit a small model on scores. */
export type Student = (examples: readonly ScoredExample[]) => Promise<ModelData>;

/** One post in this many is held out. */
const foldCount = 10;
/** Fewer held-out posts say nothing. */
const fewestHeldOut = 10;
/** A slower student must make no more than this share of a faster one's disagreements. */
const worthItsTime = 0.8;

/**
 * Tries `students`, the fastest first, on held-out posts, and fits the best on all posts. Too few posts to hold any out
 * go to the last student. `base` is measured beside them.
 */
export async function fitStudent(
  examples: readonly ScoredExample[],
  students: readonly Student[],
  { base, seed }: { readonly base: ModelData; readonly seed: number },
): Promise<ModelData> {
  const { documents, labels, labelNames } = labelledSet(examples);
  const [{ train, test }] = stratifiedFolds(labels, copyGroups(documents), foldCount, seed);
  if (test.length < fewestHeldOut || train.length < test.length) return students[students.length - 1](examples);
  async function agreementOf(data: ModelData): Promise<number> {
    const model = new Model(data, await engineFor(data));
    return (
      test.filter((row) => model.classify(examples[row].text).label === labelNames[labels[row]]).length / test.length
    );
  }
  const kept = Array.from(train, (row) => examples[row]);
  const trials = [];
  for (const student of students) trials.push({ student, agreement: await agreementOf(await student(kept)) });
  const { student, agreement } = trials.reduce((faster, slower) =>
    1 - slower.agreement < worthItsTime * (1 - faster.agreement) ? slower : faster,
  );
  const data = await student(examples);
  const isComparable = labelNames.every((label) => base.labels.includes(label));
  const distillation = { heldOut: test.length, agreement, ...(isComparable && { before: await agreementOf(base) }) };
  const description = `Distilled from a teacher's scores of ${examples.length} posts.`;
  return { ...data, card: { ...data.card, description, distillation } };
}
