import { finderOf, type Target } from "../text/spans/mentions.js";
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
  // The predictions are new objects, and copying each would take as long as making it.
  const answers: { -readonly [Key in keyof Answer]: Answer[Key] }[] = await ask(posts);
  if (sentences) {
    const bySentence = await classifySentencesAsync(model, posts);
    answers.forEach((answer, index) => (answer.sentences = bySentence[index]));
  }
  if (!targetsOf) return answers;
  const named = [];
  const finders = new Map<Target, ReturnType<typeof finderOf>>();
  for (let index = 0; index < posts.length; index++) {
    const { text, sentenceOf } = posts[index];
    answers[index].targets = {};
    for (const target of targetsOf(index)) {
      const find = finders.get(target) ?? finderOf(target);
      const mentions = find(text);
      finders.set(target, find);
      if (mentions.length > 0) named.push({ text, sentenceOf, mentions, index, name: nameOf(target) });
    }
  }
  for (const [at, prediction] of (await ask(named)).entries()) {
    const { index, name } = named[at];
    answers[index].targets = { ...answers[index].targets, [name]: prediction };
  }
  return answers;
}
