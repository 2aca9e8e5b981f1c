import type { SequenceNetwork } from "../neural/runtime/fast-engine.js";
import type { VocabularyData } from "../neural/vocabulary/vocabulary.js";
import { type Classifier, type Frozen, isPart } from "./classifier.js";

/** The classifier's two parts, if it is nothing but a network on the text as it is typed. */
export function asSequenceNetwork(classifier: Classifier): SequenceNetwork | undefined {
  if (classifier.kind !== "pipeline") return undefined;
  const { features, learner } = classifier;
  const [first] = features.parts;
  const isAsTyped = !Object.values(features.text ?? {}).includes(true);
  if (!isAsTyped || !isPart(learner, "network") || !isPart(first, "sequence")) return undefined;
  return { vocabulary: first.fitted, network: learner.fitted };
}

/** The model that a classifier was started from, if any. */
export function baseOf(classifier: Classifier): Frozen | undefined {
  const parts = classifier.kind === "pipeline" ? classifier.features.parts : [];
  return parts.flatMap((part) => (isPart(part, "pretrained") ? part.fitted.base : []))[0];
}

/** The network that a classifier is, or that it goes back to by way of the models that it was started from. */
export function findSequenceNetwork(classifier: Classifier): SequenceNetwork | undefined {
  const base = baseOf(classifier);
  return base ? findSequenceNetwork(base.classifier) : asSequenceNetwork(classifier);
}

/** A copy of the classifier in which that network has another vocabulary. */
export function withVocabulary(classifier: Classifier, vocabulary: VocabularyData): Classifier {
  if (classifier.kind !== "pipeline") return classifier;
  const parts = classifier.features.parts.map((part) => {
    if (part.type === "sequence") return { ...part, fitted: vocabulary };
    if (!isPart(part, "pretrained")) return part;
    const { base, ...rest } = part.fitted;
    return { ...part, fitted: { ...rest, base: { ...base, classifier: withVocabulary(base.classifier, vocabulary) } } };
  });
  return { ...classifier, features: { ...classifier.features, parts } };
}
