import type { Configuration } from "../config/configuration.js";
import type { PretrainedOptions } from "../config/parts.js";
import type { EncoderData } from "../encoders/encoder.js";
import type { Combiner } from "../ensemble/combiner.js";
import type { Heads } from "../heads/head.js";
import type { Fingerprint } from "../metrics/fingerprint.js";
import type { Credit } from "../resources/types.js";
import type { Document } from "../text/document.js";
import type { TextSwitches } from "../text/preprocess.js";
import type { Cue } from "../text/scope.js";
import type { Token } from "../text/tokenize.js";

/** What a configuration becomes once it is fitted. Plain data: fit.ts makes it, and apply.ts runs it. */
export type Classifier = Pipeline | NetworkClassifier | Ensemble;

/** An encoder with its heads. */
export interface NetworkClassifier {
  readonly kind: "network";
  readonly encoder: EncoderData;
  readonly heads: Heads;
  /** The preprocessor's steps, which come before the encoder. */
  readonly text?: TextSwitches;
}

export interface Pipeline {
  readonly kind: "pipeline";
  readonly features: FittedFeatures;
  readonly learner: FittedPart;
}

/** A pipeline's first half: from a document to a row. The extractors' columns lie side by side. */
export interface FittedFeatures {
  /** The preprocessor's steps, which come before every extractor. */
  readonly text?: TextSwitches;
  /** The words that opened and closed scopes in training. Format version 1 has none, which means `firstCues`. */
  readonly cues?: readonly Cue[];
  /** How many times these features have taken over those of an earlier model. */
  readonly updates?: number;
  readonly parts: readonly (FittedPart & { readonly width: number })[];
}

/** A fitted extractor or learner, beside the name that finds its code. Only that code knows most parts' shapes. */
export interface FittedPart {
  readonly type: string;
  readonly fitted: unknown;
}

export function isPretrained<Part extends FittedPart>(part: Part): part is Part & { readonly fitted: Pretrained } {
  return part.type === "pretrained";
}

/** The extractor that reads the model that training started from. */
export interface Pretrained {
  readonly options: PretrainedOptions;
  readonly labels: readonly string[];
  readonly base: Frozen;
  /** How far training starts from the base's decisions, if not wholly. */
  readonly trust?: number;
}

export interface Ensemble {
  readonly kind: "ensemble";
  readonly members: readonly FittedMember[];
  readonly combiner: Combiner;
}

export type FittedMember = Classifier | Frozen;

/** What a classifier needs of a saved model, to build on it. */
export interface SavedModel {
  readonly labels: readonly string[];
  readonly classifier: Classifier;
  /** A factor for each class's score, which favours the prioritized classes. */
  readonly classScales?: Float64Array;
  readonly configuration?: Configuration;
  readonly card: {
    readonly sources: readonly Credit[];
    readonly counts?: readonly number[];
    readonly fingerprints?: readonly Fingerprint[];
  };
  readonly textRules?: { readonly targets?: boolean };
}

/** A saved model inside another. Training leaves it as it is. */
export interface Frozen extends Pick<SavedModel, "classifier" | "classScales"> {
  readonly kind: "frozen";
  /** For each of the outer model's classes, this model's own. */
  readonly classes: Int32Array;
  readonly sources: readonly Credit[];
  /** Whether it takes the mentions of a target. */
  readonly targets?: boolean;
}

export function freeze({ classifier, classScales, card, textRules }: SavedModel, classes: Int32Array): Frozen {
  return {
    kind: "frozen",
    classifier,
    classScales,
    classes,
    sources: card.sources,
    ...(textRules?.targets && { targets: true }),
  };
}

/** A classifier, ready to use. */
export interface Applied {
  /** Writes a distribution over the classes into `out`. Returns true for a vote that found no majority. */
  readonly score: (document: Document, out: Float64Array) => boolean | void;
  readonly knows: (word: Token) => boolean;
}
