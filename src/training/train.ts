import type { Configuration } from "../config/configuration.js";
import { fingerprintOf } from "../metrics/fingerprint.js";
import type { ModelData } from "../model/model-file.js";
import type { TextRules } from "../model/text-rules.js";
import type { Example, TrainingExample } from "../pipeline/example.js";
import { fitClassifier } from "../pipeline/fit.js";
import { classCounts, type LabelledSet, labelledSet, requireRows } from "../pipeline/labelled-set.js";
import { encodeDocuments } from "../pipeline/networks/apply-network.js";
import { findNetwork } from "../pipeline/networks/base-network.js";
import { frozenSources } from "../pipeline/saved-members.js";
import { withDev } from "../pipeline/splits.js";
import type { TrainingContext } from "../pipeline/training-context.js";
import { continuedSet } from "./continued-set.js";
import { inheritedFingerprints } from "./inherit-fingerprints.js";
import { asRead, inheritedRules } from "./inherit-rules.js";
import { fitPrioritized, type Prioritized } from "./prioritize.js";

export interface TrainingJob {
  readonly examples: readonly TrainingExample[];
  readonly configuration: Configuration;
  /** Posts that the classifier does not see, for fitting ensemble weights and class priorities. */
  readonly dev?: readonly Example[];
  /** Whether the user named the model to start from. Its labels then stay. */
  readonly keepsLabels?: boolean;
  readonly prioritize?: readonly string[];
  readonly recall?: number;
}

export async function trainModel(
  { examples, configuration, dev: devExamples, keepsLabels, prioritize, recall }: TrainingJob,
  context: TrainingContext,
): Promise<ModelData> {
  const continued = keepsLabels ? await continuedSet(examples, configuration, context.resources) : undefined;
  const typed = continued ?? labelledSet(examples);
  // Scores also teach a label that is no post's likeliest.
  if (!continued) requireRows(typed, typed.scores ? 0 : 2, "Training");
  const textRules = await rulesFor(typed, configuration, context);
  const read = (posts: LabelledSet): LabelledSet => ({
    ...posts,
    documents: posts.documents.map((post) => asRead(post, textRules)),
  });
  const set = read(typed);
  const dev = devExamples && read(labelledSet(devExamples, set.labelNames));
  const { classifier, classScales, priorities }: Prioritized =
    prioritize?.length || recall !== undefined
      ? await fitPrioritized(set, configuration, { prioritize, recall, dev }, context)
      : { classifier: await fitClassifier(set, configuration, context, dev) };
  const all = withDev(set, dev);
  const sources = [...context.resources.credits(), ...frozenSources(classifier)];
  const card = {
    description: `Trained on ${all.labels.length} posts.`,
    counts: [...classCounts(all)],
    seed: context.seed,
    sources: [...new Map(sources.map((credit) => [credit.file, credit])).values()],
    fingerprints: [
      fingerprintOf([...examples, ...(devExamples ?? [])]),
      ...(await inheritedFingerprints(configuration, context.resources)),
    ],
    ...(priorities && { priorities }),
  };
  return { labels: set.labelNames, configuration, card, classifier, classScales, textRules };
}

async function rulesFor(
  { documents, labelNames }: LabelledSet,
  configuration: Configuration,
  { resources, progress }: TrainingContext,
): Promise<TextRules> {
  const hasBase = "features" in configuration && configuration.features.some(({ type }) => type === "pretrained");
  const base = hasBase ? await resources.baseModel() : undefined;
  const network = base && findNetwork(base.classifier);
  if (network) encodeDocuments(network.encoder, documents, progress);
  return {
    ...(base && inheritedRules(base, documents, labelNames)),
    ...(documents.some(({ mentions }) => mentions) && { targets: true }),
  };
}
