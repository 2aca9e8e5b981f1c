import type { PipelineConfiguration } from "../config/configuration.js";
import { learners } from "../learners/index.js";
import type { Previous } from "../learners/learner.js";
import { allExtractors } from "./apply.js";
import type { FittedFeatures, Pipeline, SavedModel } from "./classifier.js";
import { totalWidth } from "./features.js";
import type { TrainingResources } from "./training-context.js";

// Training from a saved model normally wraps it: the extractor "pretrained" reads its scores. Round after round, that
// would pile models on models. So a model of the same design is updated: the new one takes over its base, its terms
// and its weights.

export type SavedPipeline = SavedModel & { readonly classifier: Pipeline };

const designOf = ({ text, features, learner }: PipelineConfiguration): string =>
  JSON.stringify([text, features, learner.type]);

/** The model that training starts from, if a fit of this configuration for these labels can take its place. */
export async function updatableBase(
  configuration: PipelineConfiguration,
  labels: readonly string[],
  resources: TrainingResources,
): Promise<SavedPipeline | undefined> {
  const { features, learner } = configuration;
  if (!learners[learner.type]?.influence || !features.some(({ type }) => type === "pretrained")) return undefined;
  const saved = await resources.baseModel();
  const { classifier, configuration: own } = saved;
  const isAlike =
    classifier.kind === "pipeline" && own && "learner" in own && designOf(own) === designOf(configuration);
  return isAlike && saved.labels.some((label) => labels.includes(label)) ? { ...saved, classifier } : undefined;
}

/** Features that were fitted on the new posts, with what they take over from the saved model, and its weights. */
export function updateFrom(
  { classifier: { features: old, learner }, labels: oldLabels }: SavedPipeline,
  fresh: FittedFeatures,
  labels: readonly string[],
): { features: FittedFeatures; previous: Previous } {
  const columns: number[] = [];
  const parts = fresh.parts.map(({ type, fitted: own }, index) => {
    const extractor = allExtractors[type];
    const [before, offset] = [old.parts[index].fitted, totalWidth(old.parts.slice(0, index))];
    const influenceOf = (column: number): number =>
      learners[learner.type].influence?.(learner.fitted, offset + column) ?? 0;
    const fitted = extractor.takeOver?.(own, before, influenceOf) ?? own;
    const oldColumns = new Map(extractor.columns(before).map((name, column) => [name, offset + column]));
    const names = extractor.columns(fitted);
    for (const name of names) columns.push(oldColumns.get(name) ?? -1);
    return { type, fitted, width: names.length };
  });
  return {
    features: { ...fresh, cues: old.cues, parts, updates: (old.updates ?? 0) + 1 },
    previous: {
      fitted: learner.fitted,
      columns: Int32Array.from(columns),
      classes: Int32Array.from(labels, (label) => oldLabels.indexOf(label)),
    },
  };
}
