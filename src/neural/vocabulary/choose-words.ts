import type { Document } from "../../text/document.js";
import { Mark } from "../../text/scope.js";
import { englishTest } from "./find-english.js";
import { findNames } from "./find-names.js";
import { genderedWords, groupWords } from "./people.js";
import { Reserved, reservedWords, type VocabularyData } from "./vocabulary.js";
import { hasPolarity, type WordKnowledge } from "./word-knowledge.js";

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

/** The `size` most useful words of the outside data and the posts, the most frequent first. */
export function chooseWords(documents: readonly Document[], knowledge: WordKnowledge, size: number): VocabularyData {
  const { facts } = knowledge;
  const counts = countForms(documents);
  const names = findNames(documents, knowledge);
  const groups = new Set(groupWords);
  const frequency = (form: string): number => (facts.get(form)?.count ?? 0) + 20 * (counts.get(form) ?? 0);
  function usefulness(form: string): number {
    const word = facts.get(form);
    const count = counts.get(form) ?? 0;
    if (/^[\d.,:/]+$/.test(form) && /\d/.test(form) && word?.kind !== "emoticon")
      return count >= 25 ? frequency(form) : 0;
    // A possessive is read as its noun; "it's" and "let's" are words of their own.
    if (form.endsWith("'s") && (frequency(form) < 100_000 || names.has(form.slice(0, -2)))) return 0;
    if (!word) return count >= leastCount ? frequency(form) : 0;
    if (hasPolarity(word) || word.kind === "emoji" || groups.has(form)) return Number.MAX_SAFE_INTEGER;
    return frequency(form) + (word.vector && /^[a-z]+$/.test(form) ? 100 : 0);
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
    familiar: Uint8Array.from(words, (word, index) =>
      Number(index < reservedWords.length ? index !== Reserved.unknown : isEnglish(word)),
    ),
    aliases: Int32Array.from(aliases),
  };
}
