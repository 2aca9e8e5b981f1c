import { UsageError } from "../errors.js";
import { Model } from "../model/model.js";
import { decodeModel, type ModelData } from "../model/model-file.js";
import type { OwnWords } from "../model/own-words.js";
import { platform } from "../node/platform.js";

/** A path, a URL, a model file's bytes or a loaded model. */
export type ModelSource = string | URL | Uint8Array | ArrayBuffer | Model;

export interface LoadOptions {
  /** Words of your own with their polarities: `{ sick: "positive" }`. */
  readonly words?: OwnWords;
}

/** Reads a model's data; without a source, the bundled model's. */
export async function loadData(source: ModelSource | undefined): Promise<ModelData> {
  if (source instanceof Model) return Model.dataOf(source);
  if (source instanceof Uint8Array) return decodeModel(source, "The model's bytes");
  if (source instanceof ArrayBuffer) return decodeModel(new Uint8Array(source), "The model's bytes");
  if (source !== undefined && typeof source !== "string" && !(source instanceof URL)) {
    throw new UsageError("A model is given as a path, a URL or bytes.");
  }
  return decodeModel(await platform.readModel(source), String(source ?? "The bundled model"));
}
