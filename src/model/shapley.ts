// Shapley values of a text's tokens, from two orders of adding them: left to right, and right to left. Such a pair is
// exact wherever words act alone or in twos (Mitchell and others 2022). Each step is a natural piece of the text, and
// all of them together are as long as the texts that leaving out one token at a time would read.
import { sum } from "../math/vector.js";
import type { Span } from "../text/spans/span.js";
import type { Input } from "./async-model.js";

/** The part of a passage from `start` up to `end`, with the mentions of its target kept on either side. */
function pieceOf(passage: string, mentions: readonly Span[] | undefined, start: number, end: number): Input {
  if (!mentions) return { text: passage.slice(start, end), isPiece: true };
  const kept: Span[] = [];
  let [text, done] = ["", start];
  for (const mention of mentions) {
    const isInside = mention.start >= start && mention.end <= end;
    const reached = Math.max(done, Math.min(mention.start, end));
    text += passage.slice(done, reached) + (isInside ? "" : " ");
    kept.push({ start: text.length, end: text.length + mention.end - mention.start });
    text += passage.slice(mention.start, mention.end) + (isInside ? "" : " ");
    done = isInside ? mention.end : reached;
  }
  return { text: text + passage.slice(done, end), mentions: kept, isPiece: true };
}

/**
 * The steps of both orders, two for each token: none of the n `tokens`, the first 1 to n of them, and the last n - 1 to 1.
 * The tokens are in order, and none is a mention.
 */
export function stepsOf(passage: string, mentions: readonly Span[] | undefined, tokens: readonly Span[]): Input[] {
  if (tokens.length === 0) return [];
  // A model is sure that an empty text is neutral, and less sure of any other. That drop is no token's doing.
  const steps = [mentions ? pieceOf(passage, mentions, 0, 0) : pieceOf(".", undefined, 0, 1)];
  for (let at = 0; at < tokens.length; at++) {
    steps.push(pieceOf(passage, mentions, 0, at + 1 < tokens.length ? tokens[at].end : passage.length));
  }
  for (let at = 1; at < tokens.length; at++) steps.push(pieceOf(passage, mentions, tokens[at].start, passage.length));
  return steps;
}

/** Each token's share of the change from none of them to all, given a value for each of their steps. */
export function sharesOf(passage: string, tokens: readonly Span[], values: readonly number[]): number[] {
  const count = tokens.length;
  const shares = tokens.map(
    (_, at) => (values[at + 1] - values[at] + values[count + at] - (values[count + at + 1] ?? values[0])) / 2,
  );
  // Repeats of a token can take each other's place, so they share alike.
  const typed = tokens.map(({ start, end }) => passage.slice(start, end));
  for (let start = 0, end = 1; start < count; start = end++) {
    while (typed[end] === typed[start]) end++;
    if (end - start > 1) shares.fill(sum(shares.slice(start, end)) / (end - start), start, end);
  }
  return shares;
}
