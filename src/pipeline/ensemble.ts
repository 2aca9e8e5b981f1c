import type { EnsembleConfiguration } from "../config/configuration.js";
import { type Combiner, combineRow } from "../ensemble/combiner.js";
import { isUnfitted, planCombiner } from "../ensemble/plan.js";
import type { Applied } from "./classifier.js";
import { heldOutScores, holdOut, withDev } from "./held-out.js";
import type { LabelledSet } from "./labelled-set.js";
import { applyMember, type FittedMember, fitMember, type OpenMember, openMembers } from "./member.js";
import type { TrainingContext } from "./training-context.js";

export interface Ensemble {
  readonly kind: "ensemble";
  readonly members: readonly FittedMember[];
  readonly combiner: Combiner;
}

/** Fits the weights on posts that the members have not seen, and then the members on everything. */
export async function fitEnsemble(
  set: LabelledSet,
  { ensemble }: EnsembleConfiguration,
  context: TrainingContext,
  dev?: LabelledSet,
): Promise<Ensemble> {
  const { labelNames } = set;
  const plan = planCombiner(ensemble, labelNames, ensemble.members.length);
  const members = await openMembers(ensemble.members, labelNames, context.resources);
  if (!isUnfitted(plan)) return assemble(withDev(set, dev), members, plan, context);
  const split = holdOut(set, dev, { seed: context.seed, purpose: "fitting an ensemble's weights" });
  const scores = await heldOutScores(split, members, context);
  const { completeCombiner } = await import("../ensemble/fit.js");
  const combiner = await completeCombiner(plan, { members: scores, truth: split.truth, classCount: labelNames.length });
  return assemble(split.set, members, combiner, context);
}

/** Fits the members of an ensemble whose weights are known. */
export async function assemble(
  set: LabelledSet,
  open: readonly OpenMember[],
  combiner: Combiner,
  context: TrainingContext,
): Promise<Ensemble> {
  const members: FittedMember[] = [];
  const progress = (): void => context.progress("ensemble members", members.length, open.length);
  for (const member of open) members.push(await fitMember(set, member, { ...context, progress }));
  return { kind: "ensemble", members, combiner };
}

export function applyEnsemble({ members, combiner }: Ensemble): Applied {
  const applied = members.map(applyMember);
  let scores: Float64Array[] | undefined;
  return {
    score(document, out) {
      scores ??= applied.map(() => new Float64Array(out.length));
      for (let k = 0; k < applied.length; k++) applied[k].score(document, scores[k]);
      return combineRow(combiner, scores, out);
    },
    knows: (word) => applied.some((member) => member.knows(word)),
  };
}
