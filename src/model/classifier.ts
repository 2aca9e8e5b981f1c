import type { Document } from "../text/document.js";
import type { Token } from "../text/tokenize.js";
import type { Configuration } from "./configuration.js";
import type { LabelledSet } from "./labelled-set.js";
import { applyPipeline, fitPipeline, type Pipeline } from "./pipeline.js";
import type { TrainingContext } from "./training-context.js";

/** What a configuration becomes once it is fitted. Plain data. */
export type Classifier = Pipeline;

/** A classifier, ready to use. */
export interface Applied {
  /** Writes a distribution over the classes into `out`. Returns true for a vote that found no majority. */
  score(document: Document, out: Float64Array): boolean | void;
  knows(word: Token): boolean;
}

export function fitClassifier(
  set: LabelledSet,
  configuration: Configuration,
  context: TrainingContext,
): Promise<Classifier> {
  return fitPipeline(set, configuration, context);
}

export function applyClassifier(classifier: Classifier): Applied {
  return applyPipeline(classifier);
}
