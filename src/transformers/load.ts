import { existsSync } from "node:fs";
import { quoteAll, SenttwiError, UsageError } from "../errors.js";
import { sortLabels } from "../labels.js";
import { openEncoderModel } from "./encoder-model.js";
import { outputLabels } from "./label-names.js";
import { type NetworkOptions, openNetwork } from "./open-network.js";
import type { NetworkConfiguration } from "./runtime.js";
import { findSource, isFolder } from "./source.js";
import { type Scorer, Transformer } from "./transformer.js";

export interface TransformerOptions extends NetworkOptions {
  /** Names for the model's labels, in its own order: for one that has only LABEL_0 and the like. */
  readonly labels?: readonly string[];
}

/** Loads an ONNX text classifier from a folder or, as `OWNER/NAME`, from the Hugging Face Hub; or a saved `EncoderModel`. */
export async function loadTransformer(name: string, options: TransformerOptions = {}): Promise<Transformer> {
  if (typeof name !== "string") throw new UsageError("A transformer is given as OWNER/NAME, or as a path.");
  if (name.endsWith(".senttwi") || (existsSync(name) && !isFolder(name))) return openEncoderModel(name, options);
  const source = findSource(name);
  const check = (configuration: NetworkConfiguration): string[] =>
    outputLabels(configuration, source.name, options.labels);
  const network = await openNetwork(source, { loader: "AutoModelForSequenceClassification", check }, options);
  const outputs = check(network.configuration);
  const labels = sortLabels(outputs);
  const order = labels.map((label) => outputs.indexOf(label));
  function scores(values: Float64Array): Float64Array {
    if (values.length === order.length) return Float64Array.from(order, (output) => values[output]);
    throw new SenttwiError(
      `${source.name} has ${order.length} labels, and its weights have ${values.length} outputs.\nExport it again.`,
    );
  }
  const description = `A transformer whose outputs are ${quoteAll(outputs)}.`;
  const score: Scorer = async (texts) =>
    (await network.run(texts, "logits")).map(({ values, ...counts }) => ({ scores: scores(values), ...counts }));
  return new Transformer(network, labels, score, { ...network.card, description });
}
