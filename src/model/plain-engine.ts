import type { Engine } from "../engine.js";
import { applyClassifier } from "../pipeline/apply.js";
import type { Classifier } from "../pipeline/classifier.js";
import { Document } from "../text/document.js";
import { isWord } from "../text/tokenize.js";

/** Runs any classifier, by way of a document. */
export function plainEngine(classifier: Classifier): Engine {
  const applied = applyClassifier(classifier);
  return (text, output, mentions) => {
    const document = new Document(text, mentions);
    const words = document.tokens.filter(isWord);
    output.rejected = applied.score(document, output.scores) === true;
    output.tokens = document.tokens.length;
    output.words = words.length;
    output.knownWords = words.filter((word) => applied.knows(word)).length;
  };
}
