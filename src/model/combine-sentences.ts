import { labelPositions, neutralIndex } from "../labels.js";
import { addScaled, dot, normalise, sum } from "../math/vector.js";
import { sentenceSpans } from "../text/spans/sentences.js";
import { type Span, spansWithin } from "../text/spans/span.js";
import type { Engine, Reading } from "./engine.js";

export interface SentenceWeights {
  /** A text of more tokens is long. */
  readonly longTokens: number;
  /** A sentence weighs its polarity to this power, 1 if it is not given. */
  readonly power?: number;
  /** How many times as much a negative sentence weighs as a positive one: reviewers soften a complaint with praise. */
  readonly negative: number;
  /** The share of the weaker side that cancels as much of the stronger, and goes to the neutral label. */
  readonly mixed: number;
}

/** A text in which no sentence takes a side gets their plain mean. */
const leastWeight = 0.001;

/**
 * Gives a function that finds the mean of a text's sentences' scores, each weighed by how far it takes a side, so that
 * narration does not drown an opinion. With mentions, only the sentences that have one count.
 */
export function sentenceCombiner(
  engine: Engine,
  { longTokens, power = 1, negative, mixed }: SentenceWeights,
  labels: readonly string[],
): (text: string, mentions?: readonly Span[]) => Pick<Reading, "scores" | "score"> {
  const positions = labelPositions(labels) ?? new Float64Array(labels.length);
  const neutral = neutralIndex(labels);
  return (text, mentions) => {
    const sentences = sentenceSpans(text, longTokens);
    const inside = spansWithin(sentences, mentions ?? []);
    const named = inside.filter((spans) => spans.length > 0);
    const texts = sentences
      .filter((_, index) => named.length === 0 || inside[index].length > 0)
      .map(({ start, end }) => text.slice(start, end));
    const scores = new Float64Array(labels.length);
    let points: number | undefined;
    engine(texts, { mentions: named }, (reading) => {
      const polarity = dot(reading.scores, positions);
      const weight = leastWeight + Math.abs(polarity) ** power * (polarity < 0 ? negative : 1);
      addScaled(scores, reading.scores, weight);
      if (reading.score !== undefined) points = (points ?? 0) + weight * reading.score;
    });
    const mean = { score: points && points / sum(scores), scores: normalise(scores) };
    if (neutral < 0) return mean;
    const [below, above] = [-1, 1].map((side) => sum(scores.filter((_, label) => positions[label] * side > 0)));
    const cancelled = mixed * Math.min(below, above);
    if (cancelled === 0) return mean;
    for (const [label, position] of positions.entries()) {
      if (position !== 0) scores[label] *= 1 - cancelled / (position < 0 ? below : above);
    }
    scores[neutral] += 2 * cancelled;
    return mean;
  };
}
