import type { Configuration } from "../config/configuration.js";
import type { Document } from "../text/document.js";
import type { Token } from "../text/tokenize.js";
import { applyEnsemble, type Ensemble, fitEnsemble } from "./ensemble.js";
import { withDev } from "./held-out.js";
import type { LabelledSet } from "./labelled-set.js";
import { applyPipeline, fitPipeline, type Pipeline } from "./pipeline.js";
import type { TrainingContext } from "./training-context.js";

/** What a configuration becomes once it is fitted. Plain data. */
export type Classifier = Pipeline | Ensemble;

/** A classifier, ready to use. */
export interface Applied {
  /** Writes a distribution over the classes into `out`. Returns true for a vote that found no majority. */
  score(document: Document, out: Float64Array): boolean | void;
  knows(word: Token): boolean;
}

/** `dev` is held out while an ensemble's weights are fitted. The classifier that results has learnt from it too. */
export async function fitClassifier(
  set: LabelledSet,
  configuration: Configuration,
  context: TrainingContext,
  dev?: LabelledSet,
): Promise<Classifier> {
  if ("ensemble" in configuration) return fitEnsemble(set, configuration, context, dev);
  if (!configuration.distil) return fitPipeline(withDev(set, dev), configuration, context);
  const { fitDistilled } = await import("../model/distil/distil.js");
  return fitDistilled(withDev(set, dev), configuration, configuration.distil, context);
}

export function applyClassifier(classifier: Classifier): Applied {
  return classifier.kind === "ensemble" ? applyEnsemble(classifier) : applyPipeline(classifier);
}
