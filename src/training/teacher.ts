import { SenttwiError, UsageError } from "../errors.js";
import { type AsyncModel, batchesOf, type Input, refuseOneText, textOf } from "../model/async-model.js";
import { type ScoredExample, withoutRejected } from "../pipeline/example.js";
import type { Progress } from "../work.js";

export interface ScoringOptions {
  /** The model that scores each post that has no scores yet. */
  readonly teacher?: AsyncModel;
  /** Given each batch that the teacher has scored, so that a long run can be kept and taken up again. */
  readonly onScores?: (examples: readonly ScoredExample[]) => void | Promise<void>;
  readonly onProgress?: Progress;
}

/** About 300 tweets: enough to batch by length, and a few seconds to lose. */
const batchCharacters = 2 ** 15;

/**
 * The posts with their scores, in their order. Copies count once. Empty posts, and those that the teacher cannot read,
 * are left out.
 */
export async function scoredExamples(
  posts: Iterable<Input | ScoredExample>,
  { teacher, onScores, onProgress }: ScoringOptions,
): Promise<ScoredExample[]> {
  refuseOneText(posts, "distil");
  const given = withoutRejected(posts)
    .map((post) => ({
      text: textOf(post),
      scores: (post as Partial<ScoredExample>).scores,
    }))
    .filter(({ text }) => text.trim() !== "");
  const scoresOf = new Map<string, ScoredExample["scores"] | undefined>();
  for (const { text, scores } of given) scoresOf.set(text, scores ?? scoresOf.get(text));
  const unscored = [...scoresOf.keys()].filter((text) => !scoresOf.get(text));
  let done = scoresOf.size - unscored.length;
  for (const batch of batchesOf(unscored, batchCharacters)) {
    if (typeof teacher?.classifyAsync !== "function") {
      throw new UsageError(
        "Posts without scores need a teacher: distil(texts, { teacher: await loadTransformer(name) }).",
      );
    }
    onProgress?.("Posts scored by the teacher", done, scoresOf.size);
    const predictions = await teacher.classifyAsync(batch);
    if (predictions.length !== batch.length) {
      throw new SenttwiError(`The teacher gave ${predictions.length} predictions for ${batch.length} posts.`);
    }
    const scored = predictions.flatMap(({ scores, unreadable }, row) =>
      unreadable ? [] : { text: batch[row], scores },
    );
    for (const { text, scores } of scored) scoresOf.set(text, scores);
    await onScores?.(scored);
    done += batch.length;
  }
  const examples = given.flatMap(({ text, scores = scoresOf.get(text) }) => (scores ? { text, scores } : []));
  if (examples.length > 0) return [...new Map(examples.map((example) => [JSON.stringify(example), example])).values()];
  throw new SenttwiError(
    `There are no posts to learn from${scoresOf.size > 0 ? ": the teacher can read none of them" : ""}.`,
  );
}
