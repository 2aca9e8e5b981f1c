import { type Engine, emptyOutput } from "../engine.js";
import { labelPositions, neutralIndex } from "../labels.js";
import { dot, normalise, sum } from "../math/vector.js";
import { passagesOf } from "../text/spans/sentences.js";
import { type Span, spansWithin } from "../text/spans/span.js";

export interface SentenceWeights {
  /** A text of more tokens is long. */
  readonly longTokens: number;
  /** How many times as much a negative sentence weighs as a positive one: reviewers soften a complaint with praise. */
  readonly negative: number;
  /** The share of the weaker side that cancels as much of the stronger, and goes to the neutral label. */
  readonly mixed: number;
}

/** A text in which no sentence takes a side gets their plain mean. */
const leastWeight = 0.001;

/**
 * Gives a function that writes the mean of a text's sentences' scores, each weighed by how far it takes a side, so that
 * narration does not drown an opinion. With mentions, only the sentences that have one count.
 */
export function sentenceCombiner(
  engine: Engine,
  { longTokens, negative, mixed }: SentenceWeights,
  labels: readonly string[],
): (text: string, scores: Float64Array, mentions?: readonly Span[]) => void {
  const positions = labelPositions(labels) ?? new Float64Array(labels.length);
  const neutral = neutralIndex(labels);
  const output = emptyOutput(labels.length);
  return (text, scores, mentions) => {
    const sentences = passagesOf(text, longTokens);
    const inside = mentions && spansWithin(sentences, mentions);
    const isNamed = inside?.some((spans) => spans.length > 0);
    scores.fill(0);
    for (const [index, { start, end }] of sentences.entries()) {
      if (isNamed && inside?.[index].length === 0) continue;
      engine(text.slice(start, end), output, isNamed ? inside?.[index] : undefined);
      const polarity = dot(output.scores, positions);
      const weight = leastWeight + (polarity < 0 ? -polarity * negative : polarity);
      for (let label = 0; label < scores.length; label++) scores[label] += weight * output.scores[label];
    }
    normalise(scores);
    if (neutral < 0) return;
    const [below, above] = [-1, 1].map((side) => sum(scores.filter((_, label) => positions[label] * side > 0)));
    const cancelled = mixed * Math.min(below, above);
    if (cancelled === 0) return;
    for (const [label, position] of positions.entries()) {
      if (position !== 0) scores[label] *= 1 - cancelled / (position < 0 ? below : above);
    }
    scores[neutral] += 2 * cancelled;
  };
}
