import type { TokenContribution } from "../model/prediction.js";

/** A span of a text, and whether it speaks for the predicted label (1) or against it (-1). */
export type Highlight = readonly [start: number, end: number, direction: 1 | -1];

const mostHighlights = 5;
/** A token stands out if it moves the score by this much of what the strongest one does. */
const leastOfStrongest = 0.4;
/** A score close to 1 hardly moves, so the floor is low. */
const leastContribution = 0.001;

/** The few tokens that decided a label, in the order of the text. */
export function highlightsOf(tokens: readonly TokenContribution[]): Highlight[] {
  const strongest = tokens
    .toSorted((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution))
    .slice(0, mostHighlights);
  const least = Math.max(leastContribution, leastOfStrongest * Math.abs(strongest[0]?.contribution ?? 0));
  return strongest
    .filter(({ contribution }) => Math.abs(contribution) >= least)
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end, contribution }) => [start, end, contribution > 0 ? 1 : -1]);
}
