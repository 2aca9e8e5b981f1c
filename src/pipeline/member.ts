import type { Configuration, SavedMember } from "../config/configuration.js";
import { quoteAll, SenttwiError } from "../errors.js";
import { nameLabels } from "../labels.js";
import { normalise } from "../math/vector.js";
import type { Credit } from "../resources/types.js";
import { type Applied, applyClassifier, type Classifier, fitClassifier } from "./classifier.js";
import type { LabelledSet } from "./labelled-set.js";
import { baseOf } from "./sequence-network.js";
import type { TrainingContext, TrainingResources } from "./training-context.js";

/** A saved model inside an ensemble. Training leaves it as it is. */
export interface Frozen {
  readonly kind: "frozen";
  readonly classifier: Classifier;
  readonly classScales?: Float64Array;
  /** For each of the ensemble's classes, the model's own. */
  readonly classes: Int32Array;
  readonly sources: readonly Credit[];
}

/** A member, ready to be fitted on any posts. */
export type OpenMember = Configuration | Frozen;
export type FittedMember = Classifier | Frozen;

/** Reads the saved models among the members, and checks their labels before any training starts. */
export function openMembers(
  members: readonly (Configuration | SavedMember)[],
  labels: readonly string[],
  resources: TrainingResources,
): Promise<OpenMember[]> {
  return Promise.all(members.map(async (member) => ("model" in member ? freeze(member, labels, resources) : member)));
}

async function freeze(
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
  const { classifier, classScales, card } = saved;
  return { kind: "frozen", classifier, classScales, classes, sources: card.sources };
}

export async function fitMember(set: LabelledSet, member: OpenMember, context: TrainingContext): Promise<FittedMember> {
  return "kind" in member ? member : fitClassifier(set, member, context);
}

export function applyMember(member: FittedMember): Applied {
  if (member.kind !== "frozen") return applyClassifier(member);
  const { classes, classScales } = member;
  const applied = applyClassifier(member.classifier);
  const own = new Float64Array(classes.length);
  return {
    score(document, out) {
      applied.score(document, own);
      for (let i = 0; i < out.length; i++) out[i] = own[classes[i]] * (classScales?.[classes[i]] ?? 1);
      normalise(out);
    },
    knows: (word) => applied.knows(word),
  };
}

/** The outside data that went into the saved models inside a classifier. */
export function frozenSources(member: FittedMember): readonly Credit[] {
  if (member.kind === "frozen") return member.sources;
  return member.kind === "ensemble" ? member.members.flatMap(frozenSources) : (baseOf(member)?.sources ?? []);
}

/** The paths of the saved models that a configuration reads. */
export function savedMembers(member: Configuration | SavedMember): string[] {
  if ("model" in member) return [member.model];
  return "ensemble" in member ? member.ensemble.members.flatMap(savedMembers) : [];
}
