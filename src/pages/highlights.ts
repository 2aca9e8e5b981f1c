import type { Explanation } from "../model/prediction.js";

/** A span of a text, and whether it speaks for the predicted label (1) or against it (-1). */
export type Highlight = readonly [start: number, end: number, direction: 1 | -1];

const mostHighlights = 5;
/** A token stands out if it has this much of the strongest one's weight. */
const leastOfStrongest = 0.4;
const leastWeight = 0.02;

const logOdds = (score: number): number => Math.log((score + 1e-4) / (1 - score + 1e-4));

/** The few tokens that decided a label, in the order of the text. */
export function highlightsOf({ label, scores, tokens }: Explanation): Highlight[] {
  const score = scores[label];
  // Near 1, a score hardly moves for a second strong word, but its log odds do. In a long text, though, contributions
  // belong to the scores of its passages, and need not fit the score of the whole.
  const fitsScore = tokens.every(({ contribution }) => contribution <= score && score - contribution <= 1);
  const strongest = tokens
    .map(({ start, end, contribution }) => ({
      highlight: [start, end, contribution > 0 ? 1 : -1] as const,
      weight: Math.abs(fitsScore ? logOdds(score) - logOdds(score - contribution) : contribution),
    }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, mostHighlights);
  return strongest
    .filter(({ weight }) => weight >= Math.max(leastWeight, leastOfStrongest * strongest[0].weight))
    .map(({ highlight }) => highlight)
    .sort((a, b) => a[0] - b[0]);
}
