import { quoteAll, UsageError } from "../errors.js";
import { type AsyncModel, type Input, refuseOneText } from "./async-model.js";
import { explainAsync } from "./explain.js";
import type { Explanation, Prediction } from "./prediction.js";

export interface FallbackOptions {
  /** A post whose best score is under this goes to the fallback. */
  readonly below?: number;
  /** What a prediction's `model` calls the first model, and the fallback. */
  readonly names?: readonly [first: string, fallback: string];
}

/** With the bundled model, this sends on about a third of SemEval 2016's tweets. */
export const defaultBelow = 0.6;

/** What is held against `below`: the best score, and less than any score for a post that was rejected. */
export const sureness = ({ label, scores, rejected }: Prediction): number => (rejected ? -1 : scores[label]);

/** Two models with the same labels. The second answers where the first rejects a post, or is less sure than `below`. */
export class ModelPair implements AsyncModel {
  readonly labels: readonly string[];
  readonly first: AsyncModel;
  readonly fallback: AsyncModel;
  readonly below: number;
  /** What a prediction's `model` calls each. Without a name, the first one's predictions stay as they are. */
  readonly names: readonly [first: string | undefined, fallback: string];

  constructor(first: AsyncModel, fallback: AsyncModel, { below, names }: Pick<ModelPair, "below" | "names">) {
    [this.labels, this.first, this.fallback, this.below, this.names] = [first.labels, first, fallback, below, names];
  }

  classifyAsync(inputs: Iterable<Input>): Promise<Prediction[]> {
    return this.#ask(inputs, (model, some) => model.classifyAsync(some));
  }

  /** Each post is explained by the one model that answers it. */
  explainAsync(inputs: Iterable<Input>): Promise<Explanation[]> {
    return this.#ask(inputs, explainAsync);
  }

  async #ask<Answer extends Prediction>(
    inputs: Iterable<Input>,
    ask: (model: AsyncModel, inputs: readonly Input[]) => Promise<Answer[]>,
  ): Promise<Answer[]> {
    refuseOneText(inputs, "classifyAsync");
    const [all, [own, other]] = [[...inputs], this.names];
    const [found, foreign] = [await ask(this.first, all), await this.#foreignPosts(all)];
    const answers = own === undefined ? found : found.map((answer) => ({ ...answer, model: own }));
    const rows: number[] = [];
    for (let row = 0; row < all.length; row++) {
      if (sureness(answers[row]) < this.below || foreign.has(postOf(all[row]))) rows.push(row);
    }
    if (rows.length === 0) return answers;
    const unsure = rows.map((row) => all[row]);
    for (const [index, answer] of (await ask(this.fallback, unsure)).entries()) {
      answers[rows[index]] = { ...answer, model: other };
    }
    return answers;
  }

  /** Of the posts that these are sentences of, those that the first model cannot read. "Muy mal." is too short to tell. */
  async #foreignPosts(inputs: readonly Input[]): Promise<ReadonlySet<string | undefined>> {
    const posts = [...new Set(inputs.filter((input) => postOf(input) !== undefined).map(postOf))] as string[];
    const predictions = posts.length > 0 ? await this.first.classifyAsync(posts) : [];
    return new Set(posts.filter((_, index) => predictions[index].unreadable));
  }
}

const postOf = (input: Input): string | undefined => (typeof input === "string" ? undefined : input.sentenceOf);

/** A fast model that hands the posts it is unsure of, or rejects, to a better one. */
export class FallbackModel extends ModelPair {
  declare readonly names: readonly [first: string, fallback: string];

  /** Use `withFallback`. */
  constructor(first: AsyncModel, fallback: AsyncModel, options: FallbackOptions) {
    const { below = defaultBelow, names = ["first", "fallback"] } = options;
    if (!(below >= 0 && below <= 1)) throw new UsageError(`below is a score from 0 to 1, not ${below}.`);
    const { labels } = first;
    if (labels.length !== fallback.labels.length || !labels.every((label) => fallback.labels.includes(label))) {
      throw new UsageError(
        `The fallback ${names[1]} has the labels ${quoteAll(fallback.labels)}, and the model before it has ${quoteAll(labels)}.\n` +
          "Choose a fallback with the same labels, or rename its own with --model-labels. " +
          `Or put a small model with its labels in front: senttwi distil FILE --teacher ${names[1]}`,
      );
    }
    super(first, fallback, { below, names });
  }
}

/** Joins two models with the same labels. Each prediction's `model` says which one answered. */
export function withFallback(first: AsyncModel, fallback: AsyncModel, options: FallbackOptions = {}): FallbackModel {
  return new FallbackModel(first, fallback, options);
}
