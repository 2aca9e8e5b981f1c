import { z } from "zod";
import type { WordVectors } from "../resources/types.js";
import type { Document } from "../text/document.js";
import { findForm, wordFinder } from "../text/word-lookup.js";
import { defineExtractor } from "./extractor.js";
import { originals } from "./terms/rare-terms.js";

const options = z.strictObject({
  /** How many words the model keeps, at one byte a dimension: first those of two training posts or more. */
  maxWords: z.int().min(1).default(20_000),
});

interface VectorTable {
  /** One word a line. */
  readonly words: string;
  readonly dimensions: number;
  /** Row after row: each word's vector at length 1, times 127. */
  readonly values: Int8Array;
}

/** In the order of the source. A word that only one post has is not preferred, since that would give it away. */
function chooseRows(documents: readonly Document[], { words }: WordVectors, maxWords: number): number[] {
  const find = wordFinder(words.join("\n"), words.length);
  const posts = new Int32Array(words.length);
  for (const index of new Set(originals(documents))) {
    for (const row of new Set(documents[index].tokens.map((token) => findForm(token, find))))
      if (row >= 0) posts[row]++;
  }
  const counts = posts.map((count) => (count > 1 ? count : 0));
  return [...words.keys()]
    .filter((row) => counts[row] > 0 || /^\p{L}+$/u.test(words[row]))
    .toSorted((a, b) => counts[b] - counts[a])
    .slice(0, maxWords)
    .toSorted((a, b) => a - b);
}

const finderOf = ({ words, values, dimensions }: VectorTable): ((word: string) => number) =>
  wordFinder(words, values.length / dimensions);

/** The mean of the words' vectors. */
export const vectors = defineExtractor({
  options,
  async fit(documents, { maxWords }, resources): Promise<VectorTable> {
    const source = await resources.vectors();
    const dimensions = source.vectors.columnCount;
    const rows = chooseRows(documents, source, maxWords);
    const values = new Int8Array(rows.length * dimensions);
    rows.forEach((row, kept) => {
      const vector = source.vectors.values.subarray(row * dimensions, (row + 1) * dimensions);
      const length = Math.sqrt(vector.reduce((total, value) => total + value * value, 0)) || 1;
      for (let i = 0; i < dimensions; i++) values[kept * dimensions + i] = Math.round((127 * vector[i]) / length);
    });
    return { words: rows.map((row) => source.words[row]).join("\n"), dimensions, values };
  },
  columns: ({ dimensions }) => Array.from({ length: dimensions }, (_, dimension) => `dimension ${dimension + 1}`),
  extractor(table) {
    const { dimensions, values } = table;
    const find = finderOf(table);
    const sums = new Int32Array(dimensions);
    return ({ tokens }, emit) => {
      let count = 0;
      sums.fill(0);
      for (const token of tokens) {
        const start = findForm(token, find) * dimensions;
        if (start < 0) continue;
        count++;
        for (let i = 0; i < dimensions; i++) sums[i] += values[start + i];
      }
      for (let i = 0; i < dimensions; i++) if (sums[i] !== 0) emit(i, sums[i] / (127 * count));
    };
  },
  knows(table) {
    const find = finderOf(table);
    return (word) => findForm(word, find) >= 0;
  },
});
