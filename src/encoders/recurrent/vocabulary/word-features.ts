import type { DenseMatrix } from "../../../math/sparse.js";
import { sum } from "../../../math/vector.js";
import {
  hasPolarity,
  lexiconNames,
  meanPolarity,
  meanVector,
  vectorOf,
  type WordFacts,
  type WordKnowledge,
} from "./word-knowledge.js";

/** What is known beforehand of a vocabulary's words, one row a word. */
export interface WordFeatures {
  readonly features: DenseMatrix;
  /** Words of one group, such as a cluster, share what is learned of any of them. */
  readonly groups: Int32Array;
}

const flaggedKinds = ["emoji", "emoticon", "punctuation", "number"] as const;
/** Lexicon scores are few beside a vector's 300 numbers, so they are made large enough to be heard early. */
const polarityScale = 3;

/**
 * A row for each word. It holds the word's vector, or else a guess from its relatives and its cluster; its positive and
 * negative score in each lexicon; the mean score of its relatives and of its cluster; its kind; its frequency; and its
 * cluster's branch. Its group is its cluster.
 */
export function wordFeatures(
  words: readonly string[],
  { facts, vectorSize, clusterCount, branches }: WordKnowledge,
): WordFeatures {
  const members = Array.from({ length: clusterCount }, (): WordFacts[] => []);
  for (const word of facts.values()) if (word.cluster > 0 && word.vector) members[word.cluster].push(word);
  const clusters = members.map((cluster) => ({
    vector: cluster.length > 0 ? meanVector(cluster.map(({ vector }) => vector as Float32Array)) : undefined,
    polarity: sum(cluster.map(meanPolarity)) / (cluster.length + 1),
  }));
  function guessedVector(word: WordFacts): ArrayLike<number> {
    const [related, clustered] = [vectorOf(word), clusters[word.cluster].vector];
    return related && clustered
      ? related.map((value, i) => 0.8 * value + 0.4 * clustered[i])
      : (related ?? clustered ?? []);
  }

  const firstBranch = vectorSize + 2 * lexiconNames.length + 4 + flaggedKinds.length;
  const columnCount = firstBranch + new Set(branches).size;
  const values = new Float32Array(words.length * columnCount);
  const groups = new Int32Array(words.length);
  words.forEach((form, row) => {
    const word = facts.get(form);
    if (!word) return;
    groups[row] = word.cluster;
    if (word.cluster > 0) values[row * columnCount + firstBranch + branches[word.cluster - 1]] = 2;
    values.set(word.vector ?? guessedVector(word), row * columnCount);
    const scored = word.relatives.filter(hasPolarity);
    const polarities = [
      ...word.polarities.flatMap((score) => [Math.max(score, 0), Math.max(-score, 0)]),
      sum(scored.map(meanPolarity)) / (scored.length + 0.5),
      clusters[word.cluster].polarity,
    ];
    const flags = [word.vector === undefined, ...flaggedKinds.map((kind) => word.kind === kind)];
    values.set(
      [...polarities.map((score) => score * polarityScale), ...flags.map(Number), Math.log1p(word.count) / 8],
      row * columnCount + vectorSize,
    );
  });
  return { features: { rowCount: words.length, columnCount, values }, groups };
}
