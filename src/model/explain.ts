import { tokenize } from "../text/tokenize.js";
import type { Explanation, Prediction, TokenContribution } from "./prediction.js";

/** A longer text is explained a passage at a time, so that the cost stays linear in its length. */
const passageTokens = 64;

/** Explains any model in the same way: each token is left out in turn, and the rest is classified again. */
export function explain(text: string, classify: (text: string) => Prediction): Explanation {
  const prediction = classify(text);
  const { label } = prediction;
  const all = tokenize(text);
  const size = Math.ceil(all.length / Math.ceil(all.length / passageTokens));
  const tokens: TokenContribution[] = [];
  for (let first = 0; first < all.length; first += size) {
    const passage = all.slice(first, first + size);
    const [from, to] = [passage[0].start, passage[passage.length - 1].end];
    const whole = classify(text.slice(from, to));
    for (const { start, end } of passage) {
      const without = classify(`${text.slice(from, start)} ${text.slice(end, to)}`);
      tokens.push({
        text: text.slice(start, end),
        start,
        end,
        contribution: whole.scores[label] - without.scores[label],
        ...(whole.score !== undefined && { polarity: whole.score - (without.score as number) }),
      });
    }
  }
  return { ...prediction, tokens };
}
