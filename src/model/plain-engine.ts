import { applyClassifier, type Classifier } from "../pipeline/classifier.js";
import { Document } from "../text/document.js";
import { isWord } from "../text/tokenize.js";
import type { Engine } from "./engine.js";

/** Runs any classifier, by way of a document. */
export function plainEngine(classifier: Classifier): Engine {
  const applied = applyClassifier(classifier);
  return (text, reading) => {
    const document = new Document(text);
    const words = document.tokens.filter(isWord);
    reading.rejected = applied.score(document, reading.scores) === true;
    reading.tokens = document.tokens.length;
    reading.words = words.length;
    reading.knownWords = words.filter((word) => applied.knows(word)).length;
  };
}
