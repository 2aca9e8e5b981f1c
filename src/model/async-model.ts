import { UsageError } from "../errors.js";
import { checkText } from "../text/check-text.js";
import type { Prediction } from "./prediction.js";

/** A text, or a post that has one. */
export type Input = string | { readonly text: string };

/** All that the command, the report, the server and evaluation ask of a model, whether ours or a transformer. */
export interface AsyncModel {
  readonly labels: readonly string[];
  /** A prediction for each input, in their order. Calls may overlap. */
  classifyAsync(inputs: Iterable<Input>): Promise<Prediction[]>;
}

export const textOf = (input: Input): string => checkText(typeof input === "object" && input ? input.text : input);

/** A string is iterable too, and would be classified a letter at a time. */
export function refuseOneText(inputs: Iterable<Input>, method: string): void {
  if (typeof inputs === "string") throw new UsageError(`${method} takes a list of texts. For one, use classify.`);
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
