import { Option } from "commander";
import type { Drawn } from "../../io/columns/drawn.js";
import { note } from "../terminal/terminal.js";

export interface DrawnPartOptions {
  readonly allRows?: boolean;
}

export const allRowsOption = (): Option =>
  new Option("--all-rows", "of a file from senttwi label, use both the random and the chosen posts");

/**
 * Of a labels file with both kinds of post, the part that suits a use. A model that had learnt from the random posts
 * could not be measured by them, and the chosen ones are both hard and known to it.
 */
export function partFor<Example extends { readonly drawn?: Drawn }>(
  use: "training" | "measuring",
  examples: Example[],
  { allRows }: DrawnPartOptions,
): Example[] {
  const has = (kind: Drawn): boolean => examples.some(({ drawn }) => drawn === kind);
  if (allRows || !has("random") || !has("chosen")) return examples;
  const part = examples.filter(({ drawn }) => (drawn === "random") === (use === "measuring"));
  const others = use === "training" ? "drawn at random, kept to measure the model with" : "for training, left out";
  note(`Posts ${others}: ${examples.length - part.length}. To use them too, add --all-rows.`);
  return part;
}
