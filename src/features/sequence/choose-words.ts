import type { Document } from "../../text/document.js";
import { Mark } from "../../text/scope.js";
import { findNames } from "./find-names.js";
import { genderedWords, groupWords } from "./people.js";
import { Reserved, reservedWords, type VocabularyData } from "./vocabulary.js";
import type { WordFacts, WordKnowledge } from "./word-knowledge.js";

/** A form that no source knows must be in the posts this often. */
const leastCount = 4;

function countForms(documents: readonly Document[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { tokens } of documents) {
    for (const { form, kind, marks } of tokens) {
      if (["url", "mention", "hashtag"].includes(kind) || (kind === "word" && marks & Mark.elongated)) continue;
      counts.set(form, (counts.get(form) ?? 0) + 1);
    }
  }
  return counts;
}

const hasPolarity = (word: WordFacts | undefined): boolean => word?.polarities.some((score) => score !== 0) ?? false;

/** The `size` most useful words of the outside data and the posts, the most frequent first. */
export function chooseWords(documents: readonly Document[], knowledge: WordKnowledge, size: number): VocabularyData {
  const { facts } = knowledge;
  const counts = countForms(documents);
  const names = findNames(knowledge);
  const groups = new Set(groupWords);
  const frequency = (form: string): number => (facts.get(form)?.count ?? 0) + 20 * (counts.get(form) ?? 0);
  function usefulness(form: string): number {
    const word = facts.get(form);
    const count = counts.get(form) ?? 0;
    if (/^[\d.,:/]+$/.test(form) && /\d/.test(form) && word?.kind !== "emoticon")
      return count >= 25 ? frequency(form) : 0;
    // A possessive is read as its noun; "it's" and "let's" are words of their own.
    if (form.endsWith("'s") && (frequency(form) < 100_000 || names.has(form.slice(0, -2)))) return 0;
    if (hasPolarity(word) || word?.kind === "emoji" || groups.has(form)) return Number.MAX_SAFE_INTEGER;
    if (!word) return count >= leastCount ? frequency(form) : 0;
    return frequency(form) + (word.vector && /^[a-z']+$/.test(form) ? 300 : 0);
  }
  const chosen = [...new Set([...facts.keys(), ...counts.keys()])]
    .map((form) => ({ form, worth: usefulness(form), frequency: frequency(form) }))
    .filter(({ worth }) => worth > 0)
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, size - reservedWords.length)
    .toSorted((a, b) => b.frequency - a.frequency);
  const words = [...reservedWords, ...chosen.map(({ form }) => form)];

  const targets = new Map<string, number>([
    ...[...names].map((name) => [name, Reserved.unknown] as const),
    ...groupWords.map((word) => [word, Reserved.group] as const),
    ...genderedWords.flatMap((set) => set.map((word) => [word, Math.max(words.indexOf(set[0]), 0)] as const)),
  ]);
  const aliases = words.flatMap((word, index) => (targets.has(word) ? [index, targets.get(word) as number] : []));
  const isEnglish = englishTest(knowledge, counts);
  return {
    words: `${words.join("\n")}\n`,
    familiar: Uint8Array.from(words, (word, index) => Number(index !== Reserved.unknown && isEnglish(word))),
    aliases: Int32Array.from(aliases),
  };
}

/** Words of other languages have clusters of their own, which English posts use far less than the clustered ones did. */
function englishTest(
  { facts, clusterCount }: WordKnowledge,
  counts: ReadonlyMap<string, number>,
): (form: string) => boolean {
  const [all, common] = [new Float64Array(clusterCount), new Float64Array(clusterCount)];
  for (const [form, { cluster, count }] of facts) {
    all[cluster] += count;
    if (foreignSamples.has(form)) common[cluster] += count;
  }
  return (form) => {
    const word = facts.get(form);
    if (word && word.cluster > 0 && common[word.cluster] > 0.02 * all[word.cluster]) return false;
    return hasPolarity(word) || word?.vector !== undefined || (counts.get(form) ?? 0) >= 1;
  };
}
const foreignSamples = new Set(
  "que pero muy para por una est pas avec les nicht und ich ist nao voce uma che sono niet het een yang tidak aku".split(
    " ",
  ),
);
