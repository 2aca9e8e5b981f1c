import { rememberEncodings } from "../encoders/open.js";
import { isRecurrent } from "../encoders/recurrent/data.js";
import { engineFor } from "../model/choose-engine.js";
import { Model } from "../model/model.js";
import { encodersIn } from "../pipeline/networks/base-network.js";
import { loadData, type ModelSource } from "./load.js";

export interface RefitBase {
  readonly model: Model;
  /** Whether it has a transformer: one that is slow to read a post, and good at its meaning. */
  readonly isDeep: boolean;
}

/**
 * Loads a model from which many others will be trained on much the same posts. For the rest of the thread's life, its
 * transformer reads each post only once.
 */
export async function loadForRefits(source: ModelSource | undefined): Promise<RefitBase> {
  const data = await loadData(source);
  const slow = encodersIn(data.classifier).filter((encoder) => !isRecurrent(encoder));
  slow.forEach(rememberEncodings);
  return { model: new Model(data, await engineFor(data)), isDeep: slow.length > 0 };
}
