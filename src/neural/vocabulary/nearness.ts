import { dot } from "../../math/vector.js";
import { meanVector, type WordFacts, type WordKnowledge } from "./word-knowledge.js";

/** Gives a word's largest cosine with the mean vector of a sample; 0 for a word without a vector. */
export function nearnessTo(
  samples: readonly (readonly string[])[],
  { facts, vectorSize }: WordKnowledge,
): (word: WordFacts) => number {
  const means = samples
    .map((sample) => sample.flatMap((form) => facts.get(form)?.vector ?? []))
    .filter((vectors) => vectors.length > 0)
    .map((vectors) => Float64Array.from(meanVector(vectors)))
    .map((mean) => ({ mean, length: Math.sqrt(dot(mean, mean)) }));
  const own = new Float64Array(vectorSize);
  return ({ vector }) => {
    if (!vector) return 0;
    own.set(vector);
    return Math.max(0, ...means.map(({ mean, length }) => dot(own, mean) / length)) / Math.sqrt(dot(own, own));
  };
}
