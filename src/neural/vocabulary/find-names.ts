import type { Document } from "../../text/document.js";
import { nearnessTo } from "./nearness.js";
import { nameSamples, otherNameSamples } from "./people.js";
import { hasPolarity, type WordFacts, type WordKnowledge } from "./word-knowledge.js";

/** The least cosine between a name's vector and the mean of some sample. */
const nearness = 0.42;
/** A cluster is one of names if this share of its words with vectors are. */
const nameShare = 0.45;
/** No name is this frequent among the clustered posts. */
const commonCount = 400_000;

/** The words that posts mostly write in lower case. */
function commonWords(documents: readonly Document[]): Set<string> {
  const leads = new Map<string, number>();
  for (const { tokens } of documents) {
    for (const { text, form, kind } of tokens) {
      if (kind === "word") leads.set(form, (leads.get(form) ?? 0) + (text[0] === form[0] ? 1 : -1));
    }
  }
  return new Set([...leads].filter(([, lead]) => lead >= 4).map(([form]) => form));
}

/** The names among the known words: those near the samples, and the rest of their clusters. */
export function findNames(documents: readonly Document[], knowledge: WordKnowledge): Set<string> {
  const { facts, clusterCount } = knowledge;
  const [toNames, toOthers] = [nameSamples, otherNameSamples].map((samples) => nearnessTo(samples, knowledge));
  function nearnessOf(word: WordFacts): number {
    const near = toNames(word);
    return near > nearness / 2 && toOthers(word) > near + 0.05 ? 0 : near;
  }
  const common = commonWords(documents);
  const candidates = [...facts]
    .filter(
      ([form, word]) => /^[a-z]{2,}$/.test(form) && !common.has(form) && word.count < commonCount && !hasPolarity(word),
    )
    .map(([form, word]) => ({ form, word, near: nearnessOf(word) }));
  const [near, all] = [new Float64Array(clusterCount), new Float64Array(clusterCount)];
  for (const candidate of candidates) {
    if (candidate.word.vector) all[candidate.word.cluster]++;
    if (candidate.near > nearness) near[candidate.word.cluster]++;
  }
  const names = candidates.filter(({ word, near: own }) => {
    const share = word.cluster === 0 ? 0 : near[word.cluster] / all[word.cluster];
    if (share > nameShare) return own > nearness / 2 || !word.vector;
    return own > (share > 0.2 || word.cluster === 0 ? nearness : nearness + 0.2);
  });
  return new Set([...nameSamples.flat(), ...names.map(({ form }) => form)]);
}
