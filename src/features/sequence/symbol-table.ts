import type { SymbolTable } from "../../math/sparse.js";
import { groupWords } from "./people.js";
import { reservedWords } from "./vocabulary.js";
import { lexiconNames, meanVector, type WordFacts, type WordKnowledge } from "./word-knowledge.js";

const flaggedKinds = ["emoji", "emoticon", "punctuation", "number"] as const;
/** Lexicon scores are few beside a vector's 300 numbers, so they are made large enough to be heard early. */
const polarityScale = 3;

/**
 * A row for each word: its vector, or else its cluster's mean vector; its positive and negative score in each lexicon;
 * its cluster's mean score; and its kind. Its group is its cluster.
 */
export function symbolTable(words: readonly string[], { facts, vectorSize, clusterCount }: WordKnowledge): SymbolTable {
  const members = Array.from({ length: clusterCount }, (): WordFacts[] => []);
  for (const word of facts.values()) if (word.cluster > 0 && word.vector) members[word.cluster].push(word);
  const clusters = members.map((cluster) => ({
    vector: cluster.length > 0 ? meanVector(cluster.map(({ vector }) => vector as Float32Array)) : [],
    polarity: cluster.reduce((total, { polarities }) => total + polarities[1], 0) / (cluster.length + 1),
  }));
  const groupVector = meanVector(groupWords.flatMap((form) => facts.get(form)?.vector ?? []));

  const columnCount = vectorSize + 2 * lexiconNames.length + 2 + flaggedKinds.length;
  const values = new Float32Array(words.length * columnCount);
  const groups = new Int32Array(words.length);
  words.forEach((form, row) => {
    if (form === reservedWords[4]) values.set(groupVector, row * columnCount);
    const word = facts.get(form);
    if (!word) return;
    groups[row] = word.cluster;
    values.set(word.vector ?? clusters[word.cluster].vector, row * columnCount);
    const polarities = word.polarities.flatMap((score) => [Math.max(score, 0), Math.max(-score, 0)]);
    const flags = [word.vector === undefined, ...flaggedKinds.map((kind) => word.kind === kind)];
    const rest = [
      ...[...polarities, clusters[word.cluster].polarity].map((score) => score * polarityScale),
      ...flags.map(Number),
    ];
    values.set(rest, row * columnCount + vectorSize);
  });
  return { features: { rowCount: words.length, columnCount, values }, groups };
}
