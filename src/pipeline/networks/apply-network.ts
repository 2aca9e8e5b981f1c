import { emptyOutput } from "../../engine.js";
import { floatReader } from "../../neural/runtime/float-reader.js";
import { hasIntegerLayers } from "../../neural/runtime/integer-layers.js";
import { integerReader } from "../../neural/runtime/integer-reader.js";
import type { NetworkReader } from "../../neural/runtime/reader.js";
import { Vocabulary } from "../../neural/vocabulary/vocabulary.js";
import type { Document } from "../../text/document.js";
import { preprocessor } from "../../text/preprocess.js";
import { oncePer } from "../../text/remembered.js";
import { nearMentions } from "../../text/spans/clauses.js";
import type { Applied, NetworkClassifier } from "../classifier.js";

/** Inside another model, a convolution runs in floats: the models that were saved with one have those scores. */
export const readerOf: (classifier: NetworkClassifier) => NetworkReader = oncePer((classifier: NetworkClassifier) =>
  classifier.network.shape.encoder === "gru" && hasIntegerLayers(classifier.network)
    ? integerReader(classifier)
    : floatReader(classifier),
);

/** A network that marks a target reads the whole text as it is typed. Any other reads the clauses around the mentions. */
export function networkInput({
  text,
  vocabulary,
}: Pick<NetworkClassifier, "text" | "vocabulary">): (post: Document) => Document {
  const prepare = preprocessor(text);
  return (post) => (post.mentions && vocabulary.marks === "targets" ? post : prepare(nearMentions(post)));
}

export function applyNetwork(classifier: NetworkClassifier): Applied {
  const [reader, inputOf] = [readerOf(classifier), networkInput(classifier)];
  const output = emptyOutput(classifier.network.shape.classCount);
  return {
    score(post, out) {
      const { text, mentions } = inputOf(post);
      reader.score(text, output, mentions);
      out.set(output.scores);
    },
    knows: (word) => Vocabulary.of(classifier.vocabulary).knows(word),
  };
}
