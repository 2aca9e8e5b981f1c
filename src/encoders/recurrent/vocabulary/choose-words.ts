import { originals } from "../../../features/terms/rare-terms.js";
import type { Document } from "../../../text/document.js";
import { cues, Mark } from "../../../text/scope.js";
import { Reserved, reservedWords, Trait, Vocabulary, type VocabularyData, wordsOf } from "./vocabulary.js";
import { hasPolarity, type WordKnowledge } from "./word-knowledge.js";

/** A form that no source knows must be in this many posts, so that the model file holds nothing of a single one. */
const leastPosts = 4;

/** For each form, the number of distinct posts that have it. */
function countForms(documents: readonly Document[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const post of new Set(originals(documents))) {
    const forms = documents[post].tokens
      .filter(
        ({ kind, marks }) =>
          !["url", "mention", "hashtag"].includes(kind) && !(kind === "word" && marks & Mark.elongated),
      )
      .map(({ form }) => form);
    for (const form of new Set(forms)) counts.set(form, (counts.get(form) ?? 0) + 1);
  }
  return counts;
}

/**
 * The `size` most useful words of the outside data and the posts, the most frequent first. Those that `fairness` reads
 * as a name, a group or another gender's word are read so here too.
 */
export function chooseWords(
  documents: readonly Document[],
  { facts }: WordKnowledge,
  size: number,
  fairness: VocabularyData | undefined,
): VocabularyData {
  const counts = countForms(documents);
  const countOf = (form: string): number => ((counts.get(form) ?? 0) >= leastPosts ? (counts.get(form) as number) : 0);
  const frequency = (form: string): number => (facts.get(form)?.count ?? 0) + 20 * countOf(form);
  function usefulness(form: string): number {
    const word = facts.get(form);
    if (/^[\d.,:/]+$/.test(form) && /\d/.test(form) && word?.kind !== "emoticon")
      return countOf(form) >= 25 ? frequency(form) : 0;
    // A possessive is read as its noun; "it's" and "let's" are words of their own.
    if (form.endsWith("'s") && frequency(form) < 100_000) return 0;
    if (word && (hasPolarity(word) || word.kind === "emoji")) return Number.MAX_SAFE_INTEGER;
    return frequency(form) + (word?.vector && /^[a-z]+$/.test(form) ? 100 : 0);
  }
  const chosen = [...new Set([...facts.keys(), ...counts.keys()])]
    .toSorted()
    .map((form) => ({ form, worth: usefulness(form), frequency: frequency(form) }))
    .filter(({ worth }) => worth > 0)
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, size - reservedWords.length)
    .toSorted((a, b) => b.frequency - a.frequency);
  const words = [...reservedWords, ...chosen.map(({ form }) => form)];
  return {
    words: `${words.join("\n")}\n`,
    traits: Uint8Array.from(words, (_, word) => (word === Reserved.unknown ? 0 : Trait.familiar)),
    aliases: fairness ? aliasesLike(fairness, words) : new Int32Array(),
    cues,
    marks: documents.some(({ mentions }) => mentions) ? "targets" : "scopes",
    readsPieces: false,
  };
}

function aliasesLike(other: VocabularyData, words: readonly string[]): Int32Array {
  const [vocabulary, otherWords] = [Vocabulary.of(other), wordsOf(other)];
  const indices = new Map(words.map((form, word) => [form, word]));
  return Int32Array.from(
    words.flatMap((form, word) => {
      const there = vocabulary.indexOf(form);
      const alias = there < 0 ? undefined : indices.get(otherWords[vocabulary.idOf(there)]);
      return alias === undefined || alias === word ? [] : [word, alias];
    }),
  );
}
