import type { Member } from "../config/configuration.js";
import type { Fingerprint } from "../metrics/fingerprint.js";
import type { TrainingResources } from "../pipeline/training-context.js";

/** The fingerprints of the saved models that a configuration builds on. What they were trained on, it has seen too. */
export async function inheritedFingerprints(member: Member, resources: TrainingResources): Promise<Fingerprint[]> {
  if ("ensemble" in member) {
    const all = await Promise.all(member.ensemble.members.map((own) => inheritedFingerprints(own, resources)));
    return [...new Map(all.flat().map((fingerprint) => [fingerprint.bits, fingerprint])).values()];
  }
  if (!("model" in member) && !member.features.some(({ type }) => type === "pretrained")) return [];
  const { card } = await ("model" in member
    ? resources.savedModel(member.model === "bundled" ? undefined : member.model)
    : resources.baseModel());
  return [...(card.fingerprints ?? [])];
}
