import type { RecurrentData } from "../encoders/recurrent/data.js";
import { fingerprintOf } from "../metrics/fingerprint.js";
import type { ModelData } from "../model/model-file.js";
import type { NetworkClassifier } from "../pipeline/classifier.js";
import type { ScoredExample } from "../pipeline/example.js";
import { classCounts, labelledSet } from "../pipeline/labelled-set.js";
import { fineTuneNetwork } from "../pipeline/networks/network.js";
import type { Work } from "../work.js";
import { asRead, inheritedRules } from "./inherit-rules.js";

/** Chosen on 2,000 held-out airline tweets that a RoBERTa had scored. Nearby values did about as well. */
const schedule = { iterations: 6, learningRate: 0.004, minCount: 2 };

/** A network that goes on from `base` with a teacher's scores. It stays as small and as fast as it was. */
export async function fineTune(
  base: ModelData & { readonly classifier: NetworkClassifier & { readonly encoder: RecurrentData } },
  examples: readonly ScoredExample[],
  work: Work,
): Promise<ModelData> {
  const typed = labelledSet(examples);
  const labels = typed.labelNames;
  const keepsLabels =
    labels.length === base.labels.length && labels.every((label, index) => label === base.labels[index]);
  const { targets, ...rules } = inheritedRules(base, typed.documents, labels);
  // A new head has seen no target.
  const textRules = keepsLabels ? { ...rules, targets } : rules;
  const set = { ...typed, documents: typed.documents.map((post) => asRead(post, textRules)) };
  const classifier = fineTuneNetwork(base.classifier, set, { keepsLabels, ...schedule }, work);
  const description = `Trained on ${examples.length} posts.`;
  const fingerprints = [fingerprintOf(examples), ...(base.card.fingerprints ?? [])];
  const card = {
    description,
    counts: [...classCounts(set)],
    seed: work.seed,
    sources: base.card.sources,
    fingerprints,
  };
  return { labels, configuration: base.configuration, card, classifier, textRules };
}
