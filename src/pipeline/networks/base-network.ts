import type { EncoderData } from "../../encoders/encoder.js";
import { isRecurrent, type RecurrentData } from "../../encoders/recurrent/data.js";
import {
  type Classifier,
  type FittedMember,
  type Frozen,
  isPretrained,
  type NetworkClassifier,
} from "../classifier.js";

/** The classifier, if it is nothing but a network on the text as it is typed. */
export function asNetwork(classifier: Classifier): NetworkClassifier | undefined {
  return classifier.kind === "network" && !Object.values(classifier.text ?? {}).includes(true) ? classifier : undefined;
}

/** The model that a classifier was started from, if any. */
export function baseOf(classifier: Classifier): Frozen | undefined {
  return classifier.kind === "pipeline" ? classifier.features.parts.find(isPretrained)?.fitted.base : undefined;
}

/** The network that a classifier is, or that it goes back to by way of the models that it was started from. */
export function findNetwork(classifier: Classifier): NetworkClassifier | undefined {
  const base = baseOf(classifier);
  return base ? findNetwork(base.classifier) : asNetwork(classifier);
}

/** That network's encoder, if it is one with a list of words. */
export function findRecurrent(classifier: Classifier): RecurrentData | undefined {
  const encoder = findNetwork(classifier)?.encoder;
  return encoder && isRecurrent(encoder) ? encoder : undefined;
}

/** A copy of the classifier in which that network has another encoder. */
export function withEncoder(classifier: Classifier, encoder: EncoderData): Classifier {
  if (classifier.kind !== "pipeline") return classifier.kind === "network" ? { ...classifier, encoder } : classifier;
  const parts = classifier.features.parts.map((part) => {
    if (!isPretrained(part)) return part;
    const { base, ...rest } = part.fitted;
    return { ...part, fitted: { ...rest, base: { ...base, classifier: withEncoder(base.classifier, encoder) } } };
  });
  return { ...classifier, features: { ...classifier.features, parts } };
}

/** Every encoder anywhere in a classifier. */
export function encodersIn(member: FittedMember): EncoderData[] {
  if (member.kind === "network") return [member.encoder];
  if (member.kind === "frozen") return encodersIn(member.classifier);
  if (member.kind === "ensemble") return member.members.flatMap(encodersIn);
  return member.features.parts.filter(isPretrained).flatMap(({ fitted }) => encodersIn(fitted.base));
}
