import { type LoadOptions, loadData, type ModelSource } from "./library/load.js";
import type { TrainOptions } from "./library/train.js";
import { engineFor } from "./model/engine.js";
import { Model as PortableModel } from "./model/model.js";
import { withOwnWords } from "./neural/runtime/own-words.js";
import { nodePlatform } from "./node/platform.js";
import type { Example } from "./pipeline/labelled-set.js";

export * from "./library/shared-exports.js";

/** A trained model. It never changes. */
export class Model extends PortableModel {
  /** Writes a model file, whole or not at all. */
  async save(path: string): Promise<void> {
    const { writeWhole } = await import("./io/bytes/write-whole.js");
    await writeWhole(path, this.toBytes());
  }
}

/** Loads the bundled model, or one from a path, a URL or bytes. */
export async function load(source?: ModelSource, { words }: LoadOptions = {}): Promise<Model> {
  const data = withOwnWords(await loadData(source, nodePlatform), words);
  return new Model(data, await engineFor(data));
}

/** Fits a new model on labelled posts. */
export async function train(examples: Iterable<Example>, options: TrainOptions = {}): Promise<Model> {
  const { trainData } = await import("./library/train.js");
  const { data } = await trainData(examples, options, nodePlatform);
  return new Model(data, await engineFor(data));
}
