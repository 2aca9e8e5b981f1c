import { mayBeForeign } from "../language/other-language.js";
import { applyClassifier } from "../pipeline/apply.js";
import type { Classifier } from "../pipeline/classifier.js";
import { encodeDocuments } from "../pipeline/networks/apply-network.js";
import { findNetwork } from "../pipeline/networks/base-network.js";
import { Document } from "../text/document.js";
import { isWord } from "../text/tokenize.js";
import type { Engine } from "./engine.js";

/** Runs any classifier, by way of documents. */
export function plainEngine(classifier: Classifier, labelCount: number): Engine {
  const [applied, network] = [applyClassifier(classifier), findNetwork(classifier)];
  const scores = new Float64Array(labelCount);
  return (texts, { mentions }, take) => {
    const documents = texts.map((text, index) => new Document(text, mentions?.[index]));
    const encoded = network && encodeDocuments(network.encoder, documents);
    documents.forEach((document, index) => {
      const rejected = applied.score(document, scores) === true;
      const { tokens } = document;
      const all = tokens.filter(isWord);
      const [words, knownWords] = [all.length, all.filter((word) => applied.knows(word)).length];
      const isForeign = (): boolean => encoded?.[index].isForeign === true && mayBeForeign(words, knownWords);
      const embedding = encoded?.[index].embedding;
      take({ scores, rejected, tokens: tokens.length, words, knownWords, embedding, isForeign }, index);
    });
  };
}
