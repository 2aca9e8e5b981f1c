import type { Extractor } from "../features/extractor.js";
import type { Resources } from "../resources/types.js";
import type { Document } from "../text/document.js";
import type { Work } from "../work.js";
import type { SavedModel } from "./classifier.js";

export interface TrainingResources extends Resources {
  /** The model that training continues from: the user's, or else the bundled one. */
  baseModel(): Promise<SavedModel>;
  /** A saved model, by its path or URL; without one, the bundled model. */
  savedModel(source: string | undefined): Promise<SavedModel>;
}

/** An extractor that may also read saved models. */
export interface PipelineExtractor<Options = unknown, Fitted = unknown>
  extends Omit<Extractor<Options, Fitted>, "fit"> {
  fit(documents: readonly Document[], options: Options, resources: TrainingResources): Fitted | Promise<Fitted>;
}

/** All that training takes from the world outside. */
export interface TrainingContext extends Work {
  readonly resources: TrainingResources;
  /** The seconds spent on making features so far; fitting adds to it. */
  readonly clock: { features: number };
}
