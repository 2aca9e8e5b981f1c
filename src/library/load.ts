import { UsageError } from "../errors.js";
import { loadCodeFor } from "../model/choose-engine.js";
import { Model } from "../model/model.js";
import { decodeModel, deepModelName, type ModelData } from "../model/model-file.js";
import type { OwnWords } from "../model/own-words.js";
import { platform } from "../node/platform.js";
import { refuseOversize } from "../storage/plain-data.js";
import type { Progress } from "../work.js";

/** "bundled", "deep", a path, a URL, a model file's bytes, a `File` or a loaded model. */
export type ModelSource = string | URL | Uint8Array | ArrayBuffer | Blob | Model;

export interface LoadOptions {
  /** Words of your own with their polarities: `{ sick: "positive" }`. */
  readonly words?: OwnWords;
  /** Hears of a download's bytes. Their total is infinite if the server does not state it. */
  readonly onProgress?: Progress;
}

/** In a browser, the bundled model once it has come from anywhere: `train` could not find it again. */
let bundled: ModelData | undefined;

/** The deep model is read once, and all who ask for it share its memory. */
let deep: Promise<ModelData> | undefined;

/** Reads a model's data; without a source, the bundled model's. */
export async function loadData(source: ModelSource | undefined, onProgress?: Progress): Promise<ModelData> {
  if (source instanceof Model) return Model.dataOf(source);
  if (source === undefined || source === "bundled") return bundled ?? readData(undefined, onProgress);
  if (source !== "deep") return readData(source, onProgress);
  return (deep ??= readData(source, onProgress).catch((error: unknown) => {
    deep = undefined;
    throw error;
  }));
}

async function readData(source: Exclude<ModelSource, Model> | undefined, onProgress?: Progress): Promise<ModelData> {
  const [bytes, name] = await read(source, onProgress);
  const data = decodeModel(bytes, name, source === undefined && platform.hasBundledModel);
  await loadCodeFor(data);
  if (platform.isBundledModel?.(bytes)) bundled = data;
  return data;
}

/** A source's bytes, and what a message calls them. */
async function read(
  source: Exclude<ModelSource, Model> | undefined,
  onProgress?: Progress,
): Promise<[Uint8Array, string]> {
  if (source === undefined || typeof source === "string" || source instanceof URL) {
    const name = source === "deep" ? deepModelName : String(source ?? "The bundled model");
    return [await platform.readModel(source, onProgress), name];
  }
  // `instanceof` fails on what another realm made, such as a frame, or Node under Jest.
  const kind = Object.prototype.toString.call(source).slice("[object ".length, -1);
  // A model keeps its bytes, and the caller may go on to change these.
  if (kind === "Uint8Array") return [new Uint8Array(source as Uint8Array), "The model's bytes"];
  if (kind === "ArrayBuffer") return [new Uint8Array(source as ArrayBuffer).slice(), "The model's bytes"];
  if (kind !== "Blob" && kind !== "File") throw new UsageError("A model is given as a path, a URL, bytes or a File.");
  const file = source as Blob & { readonly name?: string };
  refuseOversize(file.size);
  return [new Uint8Array(await file.arrayBuffer()), file.name ?? "The model's bytes"];
}
