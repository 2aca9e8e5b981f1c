import type { ModelData } from "../model/model-file.js";
import type { Resources } from "../resources/types.js";
import type { Work } from "../work.js";

export interface TrainingResources extends Resources {
  /** The model that training continues from: the user's, or else the bundled one. */
  baseModel(): Promise<ModelData>;
  /** A saved model, by its path or URL; without one, the bundled model. */
  savedModel(source: string | undefined): Promise<ModelData>;
}

/** All that training takes from the world outside. */
export interface TrainingContext extends Work {
  readonly resources: TrainingResources;
  /** The seconds spent on making features so far; fitting adds to it. */
  readonly clock: { features: number };
}
