import type { TokenContribution } from "../model/prediction.js";

/** A span of a text, and whether it speaks for the predicted label (1) or against it (-1). */
export type Highlight = readonly [start: number, end: number, direction: 1 | -1];

const mostHighlights = 5;
/** A token stands out if it has this much of the strongest one's weight. */
const leastOfStrongest = 0.25;
const leastWeight = 0.03;

/** The few tokens that decided a label, in the order of the text. */
export function highlightsOf({ tokens }: { readonly tokens: readonly Omit<TokenContribution, "text">[] }): Highlight[] {
  const strongest = tokens
    .map(({ start, end, contribution }) => ({
      highlight: [start, end, contribution > 0 ? 1 : -1] as const,
      weight: Math.abs(contribution),
    }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, mostHighlights);
  return strongest
    .filter(({ weight }) => weight >= Math.max(leastWeight, leastOfStrongest * strongest[0].weight))
    .map(({ highlight }) => highlight)
    .sort((a, b) => a[0] - b[0]);
}
