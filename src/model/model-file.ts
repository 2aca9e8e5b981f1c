import type { Configuration } from "../config/configuration.js";
import type { EncoderData } from "../encoders/encoder.js";
import { messageOf, NeedsTransformerError, SenttwiError } from "../errors.js";
import type { Fingerprint } from "../metrics/fingerprint.js";
import type { Classifier } from "../pipeline/classifier.js";
import type { Credit } from "../resources/types.js";
import { decodePlainData, encodePlainData, hasFormat, type Stamp } from "../storage/plain-data.js";
import { architectureOf } from "./architecture.js";
import { migrate } from "./migrate.js";
import type { TextRules } from "./text-rules.js";

/** What prioritizing did to one class, on held-out posts. */
export interface ClassChange {
  readonly label: string;
  readonly prioritized: boolean;
  /** The number of held-out posts with the label. */
  readonly support: number;
  readonly before: { readonly recall: number; readonly precision: number };
  readonly after: { readonly recall: number; readonly precision: number };
}

export interface Priorities {
  /** The recall that was asked for. */
  readonly recall?: number;
  /** Set if the scores were too coarse to scale, so that a logistic regression's were mixed in. */
  readonly smoothed?: true;
  readonly classes: readonly ClassChange[];
}

/** How often a student gives its teacher's label, on posts that it was not fitted on. */
export interface Distillation {
  readonly heldOut: number;
  readonly agreement: number;
  /** The agreement of the model that it started from, if that has the teacher's labels. */
  readonly before?: number;
}

/** What a model says of itself. It has no date, so that the same training gives the same bytes. */
export interface Card {
  readonly description: string;
  /** The number of training posts with each label, in the order of the labels. */
  readonly counts: readonly number[];
  readonly seed: number;
  /** The outside data that went into it. */
  readonly sources: readonly Credit[];
  /** For a model with prioritized labels: what that gained and cost. */
  readonly priorities?: Priorities;
  readonly distillation?: Distillation;
  /** Of its own training posts, and of those of each model that it builds on. `evaluate` warns by them. */
  readonly fingerprints?: readonly Fingerprint[];
}

/** All of a model, as plain data. */
export interface ModelData {
  readonly labels: readonly string[];
  /** How `train` fitted it. A model that a recipe made in another way has none. */
  readonly configuration?: Configuration;
  readonly card: Card;
  readonly classifier: Classifier;
  /** A factor for each class's score, which favours the prioritized classes. */
  readonly classScales?: Float64Array;
  readonly textRules?: TextRules;
}

export const modelStamp: Stamp = { format: "senttwi model", version: 3 };
/** Before version 3, a model on an ONNX encoder had a format of its own. Only transformers/ can run either. */
export const encoderModelStamp: Stamp = { format: "senttwi encoder model", version: 1 };

export function encodeModel(data: ModelData): Uint8Array {
  return encodePlainData(data, modelStamp, { architecture: architectureOf(data.classifier) });
}

/** What a message calls the package's own file. */
export const deepModelName = "The deep model (models/deep.senttwi)";

/** `name` is what a message calls the bytes. `isOwn` is as for `decodePlainData`. */
export function decodeModel(bytes: Uint8Array, name: string, isOwn = false): ModelData {
  if (hasFormat(bytes, encoderModelStamp)) throw new NeedsTransformerError(name);
  try {
    const { version, data: decoded } = decodePlainData(bytes, modelStamp, isOwn);
    const data = decoded as Partial<ModelData & { encoder: EncoderData }> | null;
    if (data?.encoder?.type === "onnx") throw new NeedsTransformerError(name);
    const hasLabels = Array.isArray(data?.labels) && data.labels.every((label) => typeof label === "string");
    if (!hasLabels || !data?.classifier || !Array.isArray(data.card?.counts) || !Array.isArray(data.card.sources)) {
      throw new SenttwiError("the file lacks a model's labels, classifier or card.");
    }
    return { ...data, classifier: migrate(data.classifier, version) } as ModelData;
  } catch (error) {
    if (error instanceof NeedsTransformerError) throw error;
    const cause = error instanceof SenttwiError ? error.message : `its contents are no model: ${messageOf(error)}.`;
    const wayOut =
      name === deepModelName ? "Install senttwi again." : "Use a whole copy of a file that senttwi train wrote.";
    throw new SenttwiError(`${name}: ${cause}${cause.includes("\n") ? "" : `\n${wayOut}`}`);
  }
}
