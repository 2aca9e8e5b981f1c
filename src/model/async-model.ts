import { UsageError } from "../errors.js";
import { checkText } from "../text/check-text.js";
import { clausesAround } from "../text/spans/clauses.js";
import { findMentions, type Target } from "../text/spans/mentions.js";
import type { Span } from "../text/spans/span.js";
import type { EmbeddedPrediction, Explanation, Prediction } from "./prediction.js";
import type { TextRules } from "./text-rules.js";

/**
 * A text, or a post that has one. With a `target`, or with the `mentions` of one, the question is the sentiment toward
 * that. A post that does not name its target is classified as a whole.
 */
export type Input =
  | string
  | {
      readonly text: string;
      readonly target?: Target;
      readonly mentions?: readonly Span[];
      /** For a sentence: the whole post, which shows its language better. */
      readonly sentenceOf?: string;
      /** Set on the pieces of an explanation, which are scored as they stand, without the model's text rules. */
      readonly isPiece?: true;
    };

/** All that the command, the report, the server and evaluation ask of a model, whether ours or a transformer. */
export interface AsyncModel {
  readonly labels: readonly string[];
  /** Which part of a text it reads, so that only that part is explained. */
  readonly textRules?: TextRules;
  /** A prediction for each input, in their order. Calls may overlap. */
  classifyAsync(inputs: Iterable<Input>): Promise<Prediction[]>;
  /** The same, each with its embedding. Only our own models have it. */
  classifyAndEmbed?(inputs: Iterable<Input>): Promise<EmbeddedPrediction[]>;
  /** Only where the pieces of a text would not explain its prediction. */
  explainAsync?(inputs: Iterable<Input>): Promise<Explanation[]>;
}

export const textOf = (input: Input): string => checkText(typeof input === "object" && input ? input.text : input);

/** Where an input names its target; undefined if it has none, or does not name it. */
export function mentionsOf(input: Input): readonly Span[] | undefined {
  if (typeof input === "string") return undefined;
  const mentions =
    input.mentions ?? (input.target === undefined ? undefined : findMentions(textOf(input), input.target));
  return mentions?.length ? mentions : undefined;
}

/** The text for a model that knows nothing of targets: with one, only the clauses around its mentions. */
export function focusOf(input: Input): string {
  const [text, mentions] = [textOf(input), mentionsOf(input)];
  return mentions ? clausesAround(text, mentions) : text;
}

/** A string is iterable too, and would be classified a letter at a time. A number would give no results at all. */
export function refuseOneText(inputs: Iterable<Input>, method: string): void {
  if (typeof inputs === "object" && inputs !== null && Symbol.iterator in inputs) return;
  throw new UsageError(`${method} takes a list of texts. For one, use classify.`);
}

/** The inputs in their order, in batches of about `characters`. */
export function* batchesOf<Item extends Input>(inputs: Iterable<Item>, characters: number): Iterable<Item[]> {
  let [batch, size]: [Item[], number] = [[], 0];
  for (const input of inputs) {
    batch.push(input);
    size += textOf(input).length + 1;
    if (size < characters) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
