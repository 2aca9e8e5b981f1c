import { hasPolarity, meanPolarity, type WordFacts, type WordKnowledge } from "./word-knowledge.js";

/** Rarer words are mostly misspellings. */
const leastCount = 1000;
/** The mean score at which a word's polarity is beyond doubt. */
const firm = 0.45;

/** Words of one cluster and one polarity can stand in each other's place. A word of faint polarity stands in for none. */
function kindOf(word: WordFacts): string | undefined {
  const mean = meanPolarity(word);
  if (word.cluster === 0 || (hasPolarity(word) && Math.abs(mean) < firm)) return undefined;
  return `${word.cluster} ${Math.sign(mean)}`;
}

/** Gives the words that could stand in the place of a word, itself included. */
export function similarWords({ facts }: WordKnowledge): (form: string) => readonly string[] {
  const kinds = new Map<string | undefined, string[]>();
  for (const [form, word] of facts) {
    const kind = kindOf(word);
    if (kind !== undefined && word.count >= leastCount) kinds.set(kind, [...(kinds.get(kind) ?? []), form]);
  }
  return (form) => {
    const word = facts.get(form);
    return [form, ...((word && kinds.get(kindOf(word))) ?? [])];
  };
}
