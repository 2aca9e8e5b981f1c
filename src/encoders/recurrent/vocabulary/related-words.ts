import { readRow } from "../../../math/quantise.js";
import { Trait, Vocabulary, type VocabularyData, wordsOf } from "./vocabulary.js";

/** Rarer words are mostly slips, and a lesser cosine is no kinship. */
const candidates = 20_000;
const leastCosine = 0.6;

/** Up to `count` frequent words whose topic vectors lie nearest to the mean of those of `forms`, the nearest first. */
export function relatedWords(data: VocabularyData, forms: readonly string[], count: number): string[] {
  if (!data.topics) return [];
  const { topics, traits } = data;
  const vocabulary = Vocabulary.of(data);
  const [size, wordCount] = [topics.scales.length, topics.values.length / topics.scales.length];
  function directionOf(word: number): Float32Array {
    const vector = new Float32Array(size);
    if (word >= 0 && word < wordCount && vocabulary.idOf(word) === word) readRow(topics, word, vector, 0);
    return unit(vector);
  }
  const given = forms.map((form) => directionOf(vocabulary.indexOf(form.toLowerCase())));
  const mean = unit(new Float32Array(size).map((_, i) => given.reduce((total, vector) => total + vector[i], 0)));
  const known = new Set(forms.map((form) => form.toLowerCase()));
  return wordsOf(data)
    .slice(0, Math.min(candidates, wordCount))
    .map((form, word) => ({
      form,
      word,
      cosine: directionOf(word).reduce((total, value, i) => total + value * mean[i], 0),
    }))
    .filter(
      ({ form, word, cosine }) =>
        cosine >= leastCosine && traits[word] & Trait.familiar && /^\p{L}+$/u.test(form) && !known.has(form),
    )
    .toSorted((a, b) => b.cosine - a.cosine)
    .slice(0, count)
    .map(({ form }) => form);
}

function unit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}
