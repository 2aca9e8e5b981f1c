import { downloadModel } from "./library/download.js";
import { loadData, type ModelSource } from "./library/load.js";
import type { Platform } from "./library/platform.js";
import type { TrainOptions } from "./library/train.js";
import { engineFor } from "./model/engine.js";
import type { Example } from "./model/labelled-set.js";
import { Model } from "./model/model.js";
import { absentResources } from "./resources/absent.js";
import { sameThread } from "./work.js";

export * from "./library/shared-exports.js";
export { Model };

const browserPlatform: Platform = {
  // Bundlers know this spelling of a URL, and copy the file that it names.
  readModel: (source) => downloadModel(source ?? new URL("../models/bundled.senttwi", import.meta.url)),
  openResources: async () => absentResources,
  withThreads: (_jobs, use) => use(sameThread),
};

/** Loads the bundled model, or one from a URL or bytes. */
export async function load(source?: ModelSource): Promise<Model> {
  const data = await loadData(source, browserPlatform);
  return new Model(data, await engineFor(data));
}

/** Fits a new model on labelled posts. */
export async function train(examples: Iterable<Example>, options: TrainOptions = {}): Promise<Model> {
  const { trainData } = await import("./library/train.js");
  const { data } = await trainData(examples, options, browserPlatform);
  return new Model(data, await engineFor(data));
}
