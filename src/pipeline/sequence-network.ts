import type { Network } from "../neural/layers/shape.js";
import type { VocabularyData } from "../neural/vocabulary/vocabulary.js";
import type { Classifier } from "./classifier.js";
import type { Frozen } from "./member.js";
import type { Pretrained } from "./pretrained.js";

/** A network with the words that it reads. */
export interface SequenceNetwork {
  readonly vocabulary: VocabularyData;
  readonly network: Network;
}

/** The classifier's two parts, if it is nothing but a network on the text as it is typed. */
export function asSequenceNetwork(classifier: Classifier): SequenceNetwork | undefined {
  if (classifier.kind !== "pipeline" || classifier.learner.type !== "network") return undefined;
  const { text = {}, parts } = classifier.features;
  if (Object.values(text).includes(true)) return undefined;
  return { vocabulary: parts[0].fitted as VocabularyData, network: classifier.learner.fitted as Network };
}

/** The model that a classifier was started from, if any. */
export function baseOf(classifier: Classifier): Frozen | undefined {
  const part =
    classifier.kind === "pipeline" ? classifier.features.parts.find(({ type }) => type === "pretrained") : undefined;
  return (part?.fitted as Pretrained | undefined)?.base;
}

/** The network that a classifier is, or that it goes back to by way of the models that it was started from. */
export function findSequenceNetwork(classifier: Classifier): SequenceNetwork | undefined {
  const base = baseOf(classifier);
  return base ? findSequenceNetwork(base.classifier) : asSequenceNetwork(classifier);
}
