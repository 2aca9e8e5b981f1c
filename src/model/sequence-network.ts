import type { VocabularyData } from "../features/sequence/vocabulary.js";
import type { Network } from "../learners/network/shape.js";
import type { Classifier } from "./classifier.js";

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
