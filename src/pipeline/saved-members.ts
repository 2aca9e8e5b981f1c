import type { Member, SavedMember } from "../config/configuration.js";
import { quoteAll, SenttwiError } from "../errors.js";
import { nameLabels } from "../labels.js";
import type { Credit } from "../resources/types.js";
import { type FittedMember, type Frozen, freeze } from "./classifier.js";
import { baseOf } from "./networks/base-network.js";
import type { TrainingResources } from "./training-context.js";

/** Reads the saved models among the members, so that a fault in one shows before any training starts. */
export async function checkMembers(
  members: readonly Member[],
  labels: readonly string[],
  resources: TrainingResources,
): Promise<void> {
  for (const member of members) if ("model" in member) await openMember(member, labels, resources);
}

export async function openMember(
  { model }: SavedMember,
  labels: readonly string[],
  resources: TrainingResources,
): Promise<Frozen> {
  const saved = await resources.savedModel(model === "bundled" ? undefined : model);
  const names = nameLabels(labels, saved.labels);
  const classes = Int32Array.from(labels, (label) => saved.labels.indexOf(names.get(label) ?? label));
  if (classes.includes(-1) || saved.labels.length !== labels.length) {
    throw new SenttwiError(
      `${model}: this member has the labels ${quoteAll(saved.labels)}, but the posts have ${quoteAll(labels)}.\n` +
        "All members need the same labels. Train it on these, or leave it out.",
    );
  }
  return freeze(saved, classes);
}

/** The outside data that went into the saved models inside a classifier. */
export function frozenSources(member: FittedMember): readonly Credit[] {
  if (member.kind === "frozen") return member.sources;
  return member.kind === "ensemble" ? member.members.flatMap(frozenSources) : (baseOf(member)?.sources ?? []);
}
