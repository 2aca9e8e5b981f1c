// How an embedding says "good" and "bad", so that themes can be about something else.
import { addScaled, difference, dot, unit } from "../math/vector.js";

/** Pairs that differ only in their sentiment. The first ones have no subject at all. */
const barePairs = [
  ["I love it", "I hate it"],
  ["Great, thank you so much", "Awful, never again"],
  ["The best I have ever had", "The worst I have ever had"],
  ["Very good", "Very bad"],
  ["I am really happy with this", "I am really disappointed with this"],
  ["Excellent experience", "Terrible experience"],
  ["Brilliant, perfect", "Useless, pathetic"],
  ["@user thanks!", "@user you guys suck"],
];
const pairs = [
  ...barePairs,
  ["The room was lovely", "The room was horrible"],
  ["This phone works well", "This phone does not work"],
  ["What a wonderful film", "What a dreadful film"],
  ["Nice shop, friendly people", "Useless shop, rude people"],
  ["The train was perfect today", "The train was a disaster today"],
  ["Their coffee is amazing", "Their coffee is rubbish"],
];

export const opinionTexts: readonly string[] = pairs.flat();

export interface Opinions {
  /** The embeddings of opinions without a subject. */
  readonly bare: readonly Float32Array[];
  /** The directions in which sentiment moves an embedding: of length 1, and at right angles. */
  readonly directions: readonly Float32Array[];
}

/**
 * From the embeddings of `opinionTexts`. The posts' own labels would not do: where all that is said of one subject is
 * bad, taking out the sentiment would take out the subject.
 */
export function opinionsOf(embeddings: readonly Float32Array[]): Opinions {
  const directions: Float32Array[] = [];
  for (let pair = 0; pair < pairs.length; pair++) {
    const rest = withoutDirections(difference(embeddings[2 * pair], embeddings[2 * pair + 1]), directions);
    if (dot(rest, rest) > 1e-4) directions.push(unit(rest));
  }
  return { bare: embeddings.slice(0, 2 * barePairs.length), directions };
}

export function withoutDirections(vector: Float32Array, directions: readonly Float32Array[]): Float32Array {
  const rest = vector.slice();
  for (const direction of directions) addScaled(rest, direction, -dot(rest, direction));
  return rest;
}

/** How near a text is to being nothing but an opinion, up to 1. */
export const bareness = (embedding: Float32Array, bare: Opinions["bare"]): number =>
  Math.max(...bare.map((opinion) => dot(opinion, embedding)));
