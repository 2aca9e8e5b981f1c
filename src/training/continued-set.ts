import type { Configuration } from "../config/configuration.js";
import { quote, quoteAll, SenttwiError } from "../errors.js";
import { continuedLabels } from "../labels.js";
import { labelShares, type TrainingExample } from "../pipeline/example.js";
import { refuseTypos } from "../pipeline/label-typos.js";
import { classCounts, type LabelledSet, labelledSet, requireRows } from "../pipeline/labelled-set.js";
import type { TrainingResources } from "../pipeline/training-context.js";
import { updatableBase } from "../pipeline/update.js";

/** The examples with the labels of the model that they continue, or nothing if they have none of those. */
export async function continuedSet(
  examples: readonly TrainingExample[],
  configuration: Configuration,
  resources: TrainingResources,
): Promise<LabelledSet | undefined> {
  const saved = await resources.baseModel();
  const spellings = examples.flatMap((example, index) => labelShares(example, index).map(([spelling]) => spelling));
  const labels = continuedLabels(spellings, saved.labels);
  if (!labels) return undefined;
  const set = labelledSet(examples, labels);
  const counts = classCounts(set);
  const taught = labels.filter(
    (_, label) => counts[label] > 0 || set.scores?.some((score, cell) => score > 0 && cell % labels.length === label),
  );
  const lacking = labels.filter((label) => saved.labels.includes(label) && !taught.includes(label));
  requireRows({ ...set, labelNames: taught }, 1, "Continuing", []);
  if (!set.scores) {
    // The model vouches for its own labels, however few posts they have now.
    const vouched = labels.map((label, index) => {
      const old = saved.labels.indexOf(label);
      return old < 0 ? counts[index] : counts[index] + Math.max(saved.card.counts?.[old] ?? 0, 2);
    });
    refuseTypos(labels, vouched, saved.labels);
    requireRows(set, 2, "Training", vouched);
  }
  if (lacking.length > 0 && !(await canKeep(configuration, labels, resources))) {
    throw new SenttwiError(
      `The model has ${quoteAll(lacking)}, the new posts do not, and this configuration would forget it.\n` +
        `Add posts labelled ${quote(lacking[0])}, or continue with the default configuration.`,
    );
  }
  return set;
}

async function canKeep(configuration: Configuration, labels: string[], resources: TrainingResources): Promise<boolean> {
  if ("ensemble" in configuration) return false;
  return (
    configuration.learner.type === "logistic" || (await updatableBase(configuration, labels, resources)) !== undefined
  );
}
