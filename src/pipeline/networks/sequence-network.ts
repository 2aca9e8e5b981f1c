import type { VocabularyData } from "../../neural/vocabulary/vocabulary.js";
import { type Classifier, type Frozen, isPretrained, type NetworkClassifier } from "../classifier.js";

/** The classifier, if it is nothing but a network on the text as it is typed. */
export function asSequenceNetwork(classifier: Classifier): NetworkClassifier | undefined {
  return classifier.kind === "network" && !Object.values(classifier.text ?? {}).includes(true) ? classifier : undefined;
}

/** The model that a classifier was started from, if any. */
export function baseOf(classifier: Classifier): Frozen | undefined {
  return classifier.kind === "pipeline" ? classifier.features.parts.find(isPretrained)?.fitted.base : undefined;
}

/** The network that a classifier is, or that it goes back to by way of the models that it was started from. */
export function findSequenceNetwork(classifier: Classifier): NetworkClassifier | undefined {
  const base = baseOf(classifier);
  return base ? findSequenceNetwork(base.classifier) : asSequenceNetwork(classifier);
}

/** A copy of the classifier in which that network has another vocabulary. */
export function withVocabulary(classifier: Classifier, vocabulary: VocabularyData): Classifier {
  if (classifier.kind !== "pipeline") return classifier.kind === "network" ? { ...classifier, vocabulary } : classifier;
  const parts = classifier.features.parts.map((part) => {
    if (!isPretrained(part)) return part;
    const { base, ...rest } = part.fitted;
    return { ...part, fitted: { ...rest, base: { ...base, classifier: withVocabulary(base.classifier, vocabulary) } } };
  });
  return { ...classifier, features: { ...classifier.features, parts } };
}
