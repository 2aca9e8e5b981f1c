import { inBytes, readRow } from "../../../math/quantise.js";
import { dot, unit } from "../../../math/vector.js";
import { Trait, Vocabulary, type VocabularyData } from "./vocabulary.js";

/** Rarer words are mostly slips, and a lesser cosine is no kinship. */
const frequentWords = 20_000;
const leastCosine = 0.6;

/** Gives the function that finds those of `among` whose topic vectors lie near the mean of some words', the nearest first. */
export function relatedWords(data: VocabularyData, among: readonly string[]): (forms: readonly string[]) => string[] {
  if (!data.topics) return () => [];
  const [topics, traits] = [inBytes(data.topics), data.traits];
  const vocabulary = Vocabulary.of(data);
  const [size, wordCount] = [topics.scales.length, topics.values.length / topics.scales.length];
  const directionOf = (word: number): Float32Array => {
    const vector = new Float32Array(size);
    if (word >= 0 && word < wordCount && vocabulary.idOf(word) === word) readRow(topics, word, vector, 0);
    return unit(vector);
  };
  const candidates = among.flatMap((form) => {
    const word = vocabulary.indexOf(form);
    const isPlain = word < frequentWords && traits[word] & Trait.familiar && /^\p{L}+$/u.test(form);
    return isPlain ? [{ form, direction: directionOf(word) }] : [];
  });
  return (forms) => {
    const given = forms.map((form) => directionOf(vocabulary.indexOf(form)));
    const mean = unit(new Float32Array(size).map((_, i) => given.reduce((total, vector) => total + vector[i], 0)));
    return candidates
      .filter(({ direction }) => dot(direction, mean) >= leastCosine)
      .sort((a, b) => dot(b.direction, mean) - dot(a.direction, mean))
      .map(({ form }) => form);
  };
}
