import { z } from "zod";
import { defineExtractor } from "../../features/extractor.js";
import { Mark, scopeMask } from "../../text/scope.js";
import { chooseWords } from "./choose-words.js";
import { symbolTable } from "./symbol-table.js";
import { topicVectors } from "./topics.js";
import { Vocabulary, type VocabularyData } from "./vocabulary.js";
import { wordKnowledge } from "./word-knowledge.js";

const columns = ({ words }: VocabularyData): string[] => words.split("\n").slice(0, -1);

/**
 * A post's words in order, each with its scope, for a network. Capitals, elongation and the "#" of a hashtag leave no
 * trace, so they cannot change a label.
 */
export const sequence = defineExtractor({
  options: z.strictObject({
    size: z.int().min(1000).max(1_000_000).default(90_000),
    /** How many of the most frequent words get a topic vector, and how many numbers it has. */
    topicWords: z.int().min(0).default(0),
    topicSize: z.int().min(1).max(128).default(64),
  }),
  fit: async (documents, { size, topicWords, topicSize }, resources): Promise<VocabularyData> => {
    const knowledge = await wordKnowledge(resources);
    const vocabulary = chooseWords(documents, knowledge, size);
    if (topicWords === 0) return vocabulary;
    const { features } = symbolTable(columns(vocabulary).slice(0, topicWords), knowledge);
    return {
      ...vocabulary,
      topics: await topicVectors(features, knowledge.vectorSize, Math.min(topicSize, knowledge.vectorSize)),
    };
  },
  columns,
  extractor(fitted) {
    const vocabulary = Vocabulary.of(fitted);
    return ({ tokens }, emit) => {
      for (const token of tokens) {
        let scope = token.marks & scopeMask;
        for (const word of vocabulary.resolve(token)) {
          emit(vocabulary.symbols[word], scope);
          if (vocabulary.negates(word)) scope |= Mark.negated;
        }
      }
    };
  },
  knows(fitted) {
    const vocabulary = Vocabulary.of(fitted);
    return (token) => vocabulary.resolve(token).every((word) => fitted.familiar[word] === 1);
  },
  symbols: async (fitted, resources) => symbolTable(columns(fitted), await wordKnowledge(resources)),
});
