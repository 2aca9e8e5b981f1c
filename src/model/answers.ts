import { findMentions, type Target } from "../text/spans/mentions.js";
import type { AsyncModel, Input } from "./async-model.js";
import { classifySentencesAsync } from "./classify-sentences.js";
import { explainAsync } from "./explain.js";
import type { Prediction, SentencePrediction, TokenContribution } from "./prediction.js";

/** What is asked of each post besides its label. */
export interface Questions {
  readonly explain?: boolean;
  readonly sentences?: boolean;
  /** The targets to look for in the post at this index. */
  readonly targetsOf?: (index: number) => readonly Target[];
}

/** A post's prediction, with what else was asked. */
export interface Answer extends Prediction {
  readonly tokens?: readonly TokenContribution[];
  readonly sentences?: readonly SentencePrediction[];
  /** Only the targets that the post names, each under its name. */
  readonly targets?: Readonly<Record<string, Prediction>>;
}

/** A target goes by its first spelling. */
export const nameOf = (target: Target): string => (typeof target === "string" ? target : target[0]);

/** What the command and the server give for each post, by any model. */
export async function answersTo(
  model: AsyncModel,
  posts: readonly { readonly text: string; readonly sentenceOf?: string }[],
  { explain, sentences, targetsOf }: Questions,
): Promise<Answer[]> {
  const ask = (inputs: readonly Input[]): Promise<Prediction[]> =>
    explain ? explainAsync(model, inputs) : model.classifyAsync(inputs);
  const answers = await ask(posts);
  if (!sentences && !targetsOf) return answers;

  const named = posts.map(({ text, sentenceOf }, index) =>
    (targetsOf?.(index) ?? [])
      .map((target) => ({ name: nameOf(target), text, sentenceOf, mentions: findMentions(text, target) }))
      .filter(({ mentions }) => mentions.length > 0),
  );
  const toward = await ask(named.flat());
  const bySentence = sentences && (await classifySentencesAsync(model, posts));
  let next = 0;
  return answers.map((answer, index) => ({
    ...answer,
    ...(bySentence && { sentences: bySentence[index] }),
    ...(targetsOf && { targets: Object.fromEntries(named[index].map(({ name }) => [name, toward[next++]])) }),
  }));
}
