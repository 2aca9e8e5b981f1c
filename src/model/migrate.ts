// Brings a model of an earlier format version up to date. Its scores stay as they were.
import type { RecurrentData } from "../encoders/recurrent/data.js";
import { isFolded } from "../encoders/recurrent/layers/folded.js";
import type { Network } from "../encoders/recurrent/layers/shape.js";
import type { VocabularyData } from "../encoders/recurrent/vocabulary/vocabulary.js";
import { linearHead } from "../heads/head.js";
import {
  type Classifier,
  type FittedMember,
  isPretrained,
  type NetworkClassifier,
  type Pipeline,
} from "../pipeline/classifier.js";
import { firstCues } from "../text/scope.js";

/** Version 2 had no heads: a network's last two layers gave its scores. */
interface SecondNetwork extends Pick<NetworkClassifier, "text"> {
  readonly vocabulary: VocabularyData;
  readonly network: Network & { readonly layers: Record<"output" | "bias", Float32Array> };
}

type FirstVocabulary = Pick<VocabularyData, "words" | "aliases" | "topics"> & { readonly familiar: Uint8Array };

/** Version 1 kept a network as a pipeline's learner, and did not say how its text was read. */
function fromVersion1({ features, learner }: Pipeline): SecondNetwork {
  const { familiar, ...rest } = features.parts[0].fitted as FirstVocabulary;
  const vocabulary = { ...rest, traits: familiar, cues: firstCues, marks: "scopes", readsPieces: false } as const;
  return { text: features.text, vocabulary, network: learner.fitted as SecondNetwork["network"] };
}

function fromVersion2({ text, vocabulary, network: old }: SecondNetwork, isWholeModel: boolean): NetworkClassifier {
  const { output, bias, ...layers } = old.layers;
  const network = { ...old, layers };
  const { encoder: kind, width, units } = network.shape;
  // These are the networks that ran in integers.
  const isAlone = isWholeModel && !Object.values(text ?? {}).includes(true);
  const rounds =
    kind === "gru"
      ? width === 1 && units % 16 === 0 && !isFolded(network)
      : kind === "convolution" && width === 3 && units % 32 === 0 && isAlone;
  const encoder: RecurrentData = { type: "recurrent", vocabulary, network, ...(rounds && { rounds }) };
  return { kind: "network", text, encoder, heads: { sentiment: linearHead(output, bias) } };
}

function withHeads(classifier: Classifier, isWholeModel: boolean): Classifier {
  const inner = <Member extends FittedMember>(member: Member): Member =>
    (member.kind === "frozen"
      ? { ...member, classifier: withHeads(member.classifier, false) }
      : withHeads(member, false)) as Member;
  if (classifier.kind === "network") return fromVersion2(classifier as unknown as SecondNetwork, isWholeModel);
  if (classifier.kind === "ensemble") return { ...classifier, members: classifier.members.map(inner) };
  if (classifier.learner.type === "network") return fromVersion2(fromVersion1(classifier), isWholeModel);
  const parts = classifier.features.parts.map((part) =>
    isPretrained(part) ? { ...part, fitted: { ...part.fitted, base: inner(part.fitted.base) } } : part,
  );
  return { ...classifier, features: { ...classifier.features, parts } };
}

export const migrate = (classifier: Classifier, version: number): Classifier =>
  version < 3 ? withHeads(classifier, true) : classifier;
