import { nameSamples } from "./people.js";
import { meanVector, type WordFacts, type WordKnowledge } from "./word-knowledge.js";

/** The least cosine between a name's vector and the mean of some sample. */
const nearness = 0.42;
/** A cluster is one of names if this share of its words with vectors are. */
const nameShare = 0.45;

function cosine(left: Float32Array, right: Float32Array): number {
  let [both, leftSquare, rightSquare] = [0, 0, 0];
  for (let i = 0; i < left.length; i++) {
    both += left[i] * right[i];
    leftSquare += left[i] ** 2;
    rightSquare += right[i] ** 2;
  }
  return both / Math.sqrt(leftSquare * rightSquare);
}

/** The personal names among the known words: those near the samples, and the rest of their clusters. */
export function findNames({ facts, clusterCount }: WordKnowledge): Set<string> {
  const means = nameSamples.map((sample) => meanVector(sample.flatMap((name) => facts.get(name)?.vector ?? [])));
  const nearnessOf = ({ vector }: WordFacts): number =>
    vector ? Math.max(...means.map((mean) => cosine(vector, mean))) : 0;
  const candidates = [...facts]
    .filter(([form, { polarities }]) => /^[a-z']+$/.test(form) && polarities.every((score) => score === 0))
    .map(([form, word]) => ({ form, word, near: nearnessOf(word) }));
  const [near, all] = [new Float64Array(clusterCount), new Float64Array(clusterCount)];
  for (const candidate of candidates) {
    if (candidate.word.vector) all[candidate.word.cluster]++;
    if (candidate.near > nearness) near[candidate.word.cluster]++;
  }
  const names = candidates.filter(({ word, near: own }) => {
    const share = word.cluster === 0 ? 0 : near[word.cluster] / all[word.cluster];
    if (share > nameShare) return true;
    return own > (share > 0.2 || word.cluster === 0 ? nearness : nearness + 0.2);
  });
  return new Set([...nameSamples.flat(), ...names.map(({ form }) => form)]);
}
