import type { Random } from "../../math/random.js";
import type { Document } from "../../text/document.js";

const typedTokens = ({ text, tokens }: Document): string[] => tokens.map(({ start, end }) => text.slice(start, end));

/**
 * A new post, made from real ones, for the teacher to label. A student learns more of its teacher from many such posts
 * than from the training posts alone (Tang and others 2019). `words` are sorted by frequency.
 */
export function variation(documents: readonly Document[], words: readonly string[], random: Random): string {
  const tokens = typedTokens(random.pick(documents));
  const cut = random.below(tokens.length);
  const kind = random.uniform();
  if (kind < 0.25) return tokens.slice(Math.max(0, cut - 2), cut + 2 + random.below(8)).join(" ");
  if (kind < 0.55) {
    const other = typedTokens(random.pick(documents));
    return [...tokens.slice(0, cut + 1), ...other.slice(random.below(other.length))].join(" ");
  }
  // The cube leans towards frequent words, and still reaches the rarest.
  const anyWord = (): string => words[Math.floor(words.length * random.uniform() ** 3)];
  return tokens
    .flatMap((token) => (random.uniform() < 0.75 ? token : random.uniform() < 0.6 ? anyWord() : []))
    .join(" ");
}
