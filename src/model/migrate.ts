// Brings a model of an earlier format version up to date. Its scores stay as they were.
import type { Network } from "../neural/layers/shape.js";
import type { VocabularyData } from "../neural/vocabulary/vocabulary.js";
import { type Classifier, type FittedMember, isPretrained } from "../pipeline/classifier.js";
import { firstCues } from "../text/scope.js";

type FirstVocabulary = Pick<VocabularyData, "words" | "aliases" | "topics"> & { readonly familiar: Uint8Array };

const memberOf = (member: FittedMember): FittedMember =>
  member.kind === "frozen" ? { ...member, classifier: fromVersion1(member.classifier) } : fromVersion1(member);

/** Version 1 kept a network as a pipeline's learner, and did not say how its text was read. */
export function fromVersion1(classifier: Classifier): Classifier {
  if (classifier.kind === "ensemble") return { ...classifier, members: classifier.members.map(memberOf) };
  if (classifier.kind !== "pipeline") return classifier;
  const { features, learner } = classifier;
  if (learner.type === "network") {
    const { familiar, ...rest } = features.parts[0].fitted as FirstVocabulary;
    const vocabulary = { ...rest, traits: familiar, cues: firstCues, marks: "scopes", readsPieces: false } as const;
    return { kind: "network", text: features.text, vocabulary, network: learner.fitted as Network };
  }
  const parts = features.parts.map((part) =>
    isPretrained(part) ? { ...part, fitted: { ...part.fitted, base: memberOf(part.fitted.base) } } : part,
  );
  return { ...classifier, features: { ...features, parts } };
}
