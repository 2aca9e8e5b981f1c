import { basename } from "node:path";
import type { PipelineConfiguration } from "../config/configuration.js";
import { type Overrides, resolveConfiguration } from "../config/resolve-configuration.js";
import { quote, SenttwiError, UsageError } from "../errors.js";
import { sparseFromRows } from "../math/sparse.js";
import { fingerprintOf } from "../metrics/fingerprint.js";
import type { TrainingExample } from "../pipeline/example.js";
import { classCounts, labelledSet, requireRows } from "../pipeline/labelled-set.js";
import { fitLearner, trainingSet } from "../pipeline/pipeline.js";
import { quietWork } from "../work.js";
import { EncoderModel, packEncoder } from "./encoder-model.js";
import { isClassifier } from "./label-names.js";
import { onnxEncoder } from "./onnx-encoder.js";
import { type NetworkOptions, openNetwork } from "./open-network.js";
import type { NetworkConfiguration } from "./runtime.js";
import { findSource } from "./source.js";
import { windowsOf } from "./transformer.js";

export interface EncoderOptions extends NetworkOptions {
  /** A sentence encoder in ONNX form: a folder, or `OWNER/NAME` on the Hugging Face Hub. */
  readonly base: string;
  /** Changes to the learner and the class weights, by dotted path: `{ "learner.C": 10 }`. */
  readonly set?: Overrides;
  readonly seed?: number;
}

function learnerConfiguration(set: Overrides = {}): PipelineConfiguration {
  const stray = Object.keys(set).find((path) => !/^(learner|classWeights)(\.|$)/.test(path));
  if (stray !== undefined) {
    throw new UsageError(`${quote(stray)} has no effect on an encoder.\nOnly "learner" and "classWeights" can be set.`);
  }
  // Chosen on 200 and on 1,000 airline tweets, none of them among those that the benchmark scores.
  const learner = { type: "logistic", C: 3 };
  return resolveConfiguration(resolveConfiguration("logistic", { learner }), set) as PipelineConfiguration;
}

/** Fits a classifier on a sentence encoder's embeddings. The encoder itself stays as it is. */
export async function trainOnEncoder(
  examples: Iterable<TrainingExample>,
  options: EncoderOptions,
): Promise<EncoderModel> {
  const { base, seed = 1, onProgress: progress = () => {} } = options;
  if (typeof base !== "string") throw new UsageError('Name the encoder, as in { base: "Xenova/all-MiniLM-L6-v2" }.');
  const configuration = learnerConfiguration(options.set);
  const set = labelledSet([...examples]);
  requireRows(set, 2, "Training");
  const source = findSource(base);
  function check(network: NetworkConfiguration): void {
    if (!isClassifier(network)) return;
    throw new SenttwiError(
      `${source.name} is a classifier, not a sentence encoder.\n` +
        "Run it with --model, or choose an encoder, such as hf:Xenova/all-MiniLM-L6-v2.",
    );
  }
  const network = await openNetwork(source, { loader: "AutoModel", check }, options);
  const files = await packEncoder(network.files);
  const { pooling } = network.files;
  const embeddings: Float32Array[] = [];
  const encoder = await onnxEncoder(network, pooling);
  for (const texts of windowsOf(set.documents)) {
    for (const { vector } of await encoder.encode(texts)) embeddings.push(vector);
    progress("Posts encoded", embeddings.length, set.documents.length);
  }
  const data = trainingSet(sparseFromRows(embeddings), set, configuration);
  const learner = await fitLearner(data, configuration.learner, { ...quietWork(seed), progress });
  const card = {
    ...network.card,
    // A model file is passed on, and the path of a folder tells of its maker's machine.
    name: "hub" in source ? source.name : basename(source.folder),
    description: `Trained on ${embeddings.length} posts, as a sentence encoder reads them.`,
    counts: [...classCounts(set)],
    fingerprints: [fingerprintOf(set.documents)],
  };
  return new EncoderModel(network, encoder, {
    labels: set.labelNames,
    card,
    learner,
    encoder: { type: "onnx", pooling, files },
  });
}
