import type { Random } from "../../math/random.js";
import { normalise } from "../../math/vector.js";
import { emojiPolarities } from "../../neural/vocabulary/emoji-polarity.js";

/** What an emoji of polarity 1 adds to the log odds of "positive" against "neutral". */
const strength = 2.6;
/** A frown under praise or a smile under a complaint is often irony, so an emoji speaks less against the other pole. */
const againstOpposite = 0.25;

const faces = [
  ...emojiPolarities(),
  ...[":)", ":-)", ":D", "<3", "(:", "=)", "^_^"].map((face) => [face, 0.8] as const),
  ...[":(", ":-(", ":'(", "</3", "):", "-_-", ">:("].map((face) => [face, -0.9] as const),
];

/** Adds emoji to a post, and their evidence to its scores (negative, neutral, positive) by Bayes's rule, in place. */
export function addEmoji(text: string, scores: Float64Array, random: Random): string {
  const [face, polarity] = random.pick(faces);
  const repeats = random.pick([1, 1, 1, 1, 2, 3]);
  const [other, otherPolarity] = random.uniform() < 0.25 ? random.pick(faces) : ["", 0];
  const total = polarity * repeats ** 0.25 + otherPolarity;
  const evidence = strength * Math.min(Math.abs(total), 1.4);
  scores[total > 0 ? 2 : 0] *= Math.exp(evidence);
  scores[total > 0 ? 0 : 2] *= Math.exp(-againstOpposite * evidence);
  normalise(scores);
  const added = `${`${face} `.repeat(repeats)}${other}`;
  const words = text.split(" ");
  return words.toSpliced(random.uniform() < 0.6 ? words.length : random.below(words.length), 0, added).join(" ");
}
