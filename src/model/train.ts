import { fitClassifier } from "./classifier.js";
import type { Configuration } from "./configuration.js";
import { classCounts, type Example, labelledSet, requireRows } from "./labelled-set.js";
import type { ModelData } from "./model-file.js";
import type { TrainingContext } from "./training-context.js";

export interface TrainingJob {
  readonly examples: readonly Example[];
  readonly configuration: Configuration;
  /** Posts that the classifier does not see, for fitting ensemble weights and class priorities. */
  readonly dev?: readonly Example[];
  readonly prioritize?: readonly string[];
  readonly recall?: number;
}

export async function trainModel(
  { examples, configuration }: TrainingJob,
  context: TrainingContext,
): Promise<ModelData> {
  const set = labelledSet(examples);
  requireRows(set, 2, "Training");
  const classifier = await fitClassifier(set, configuration, context);
  const card = {
    description: `Trained on ${examples.length} posts.`,
    counts: [...classCounts(set)],
    seed: context.seed,
    sources: context.resources.credits(),
  };
  return { labels: set.labelNames, configuration, card, classifier };
}
