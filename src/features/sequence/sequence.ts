import { z } from "zod";
import { Mark, scopeMask } from "../../text/scope.js";
import type { Token } from "../../text/tokenize.js";
import { defineExtractor } from "../extractor.js";
import { chooseWords } from "./choose-words.js";
import { symbolTable } from "./symbol-table.js";
import { Vocabulary, type VocabularyData } from "./vocabulary.js";
import { wordKnowledge } from "./word-knowledge.js";

const columns = ({ words }: VocabularyData): string[] => words.split("\n").slice(0, -1);

function resolver(vocabulary: Vocabulary): (token: Token) => number[] {
  return ({ form, kind, marks }) => vocabulary.resolve(form, kind, (marks & Mark.elongated) !== 0);
}

/**
 * A post's words in order, each with its scope, for a network. Capitals, elongation and the "#" of a hashtag leave no
 * trace, so they cannot change a label.
 */
export const sequence = defineExtractor({
  options: z.strictObject({ size: z.int().min(1000).max(1_000_000).default(90_000) }),
  fit: async (documents, { size }, resources) => chooseWords(documents, await wordKnowledge(resources), size),
  columns,
  extractor(fitted) {
    const vocabulary = new Vocabulary(fitted);
    const resolve = resolver(vocabulary);
    return ({ tokens }, emit) => {
      for (const token of tokens) {
        let scope = token.marks & scopeMask;
        for (const word of resolve(token)) {
          emit(vocabulary.symbols[word], scope);
          if (vocabulary.negates(word)) scope |= Mark.negated;
        }
      }
    };
  },
  knows(fitted) {
    const vocabulary = new Vocabulary(fitted);
    const resolve = resolver(vocabulary);
    return (token) => resolve(token).every((word) => vocabulary.familiar[word] === 1);
  },
  symbols: async (fitted, resources) => symbolTable(columns(fitted), await wordKnowledge(resources)),
});
