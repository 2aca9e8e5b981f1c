import { type Configuration, type EnsembleConfiguration, isNetwork, type Member } from "../config/configuration.js";
import { type Combiner, combineTables, type ScoreTable } from "../ensemble/combiner.js";
import { isUnfitted, planCombiner } from "../ensemble/plan.js";
import { applyClassifier } from "./apply.js";
import type { Applied, Classifier, Ensemble, FittedMember } from "./classifier.js";
import { cached, type LabelledSet } from "./labelled-set.js";
import { fitNetworkClassifier } from "./networks/network.js";
import { fitPipeline, pipelineScorer } from "./pipeline.js";
import { checkMembers, openMember } from "./saved-members.js";
import { holdOut, type Split, type Splits, splitAt, testedSet, withDev } from "./splits.js";
import type { TrainingContext } from "./training-context.js";

// An ensemble's members are configurations, and its weights are fitted on their held-out scores, so these functions
// call each other.

/** `dev` is held out while an ensemble's weights are fitted. The classifier that results has learnt from it too. */
export async function fitClassifier(
  set: LabelledSet,
  configuration: Configuration,
  context: TrainingContext,
  dev?: LabelledSet,
): Promise<Classifier> {
  const all = withDev(set, dev);
  if ("ensemble" in configuration) {
    return assemble(all, configuration.ensemble.members, await fitCombiner(set, configuration, context, dev), context);
  }
  return (isNetwork(configuration) ? fitNetworkClassifier : fitPipeline)(all, configuration, context);
}

function fitMember(set: LabelledSet, member: Member, context: TrainingContext): Promise<FittedMember> {
  return "model" in member
    ? openMember(member, set.labelNames, context.resources)
    : fitClassifier(set, member, context);
}

/** Fits the members of an ensemble whose weights are known. */
export async function assemble(
  set: LabelledSet,
  members: readonly Member[],
  combiner: Combiner,
  context: TrainingContext,
): Promise<Ensemble> {
  const fitted: FittedMember[] = [];
  const progress = (): void => context.progress("ensemble members", fitted.length, members.length);
  for (const member of members) fitted.push(await fitMember(set, member, { ...context, progress }));
  return { kind: "ensemble", members: fitted, combiner };
}

/** Fits an ensemble's weights, if its method has any, on posts that the members have not seen. */
async function fitCombiner(
  set: LabelledSet,
  { ensemble }: EnsembleConfiguration,
  context: TrainingContext,
  dev?: LabelledSet,
): Promise<Combiner> {
  const { labelNames } = set;
  const plan = planCombiner(ensemble, labelNames, ensemble.members.length);
  await checkMembers(ensemble.members, labelNames, context.resources);
  if (!isUnfitted(plan)) return plan;
  const splits = holdOut(set, dev, { seed: context.seed, purpose: "fitting an ensemble's weights" });
  const members = await heldOutScores(splits, ensemble.members, context);
  const { completeCombiner } = await import("../ensemble/fit.js");
  return completeCombiner(plan, { members, truth: testedSet(splits).labels, classCount: labelNames.length });
}

export function scoreTable(applied: Applied, { documents, labelNames }: LabelledSet): ScoreTable {
  return documents.map((document) => {
    const scores = new Float64Array(labelNames.length);
    applied.score(document, scores);
    return scores;
  });
}

/**
 * What a member, fitted on a split's training side, says of its test side. An ensemble needs only its members' scores
 * for that, so with a cache a new method or priority fits no member again.
 */
export async function testScores(split: Split, member: Member, context: TrainingContext): Promise<ScoreTable> {
  const { train, test } = split;
  if ("learner" in member && !isNetwork(member)) return (await pipelineScorer(split, member, context))();
  if (!("ensemble" in member)) return scoreTable(applyClassifier(await fitMember(train, member, context)), test);
  const combiner = await fitCombiner(train, member, context);
  const tables = [];
  for (const inner of member.ensemble.members) {
    tables.push(await cached(test, ["scores", context.seed, inner], () => testScores(split, inner, context)));
  }
  return combineTables(combiner, tables);
}

/** Each member's scores for the posts of `testedSet`. A set with a cache must be split in one way for each seed. */
export async function heldOutScores(
  splits: Splits,
  members: readonly Member[],
  context: TrainingContext,
): Promise<ScoreTable[]> {
  const { set, foldOf, foldCount } = splits;
  let done = 0;
  const progress = (): void => context.progress("fits that hold posts out", done, members.length * foldCount);
  async function scoreFolds(member: Member): Promise<ScoreTable> {
    const tables = [];
    for (let fold = 0; fold < foldCount; fold++) {
      if (foldOf.includes(fold)) tables.push(await testScores(splitAt(splits, fold), member, { ...context, progress }));
      done++;
      progress();
    }
    return tables.flat();
  }
  const tables = [];
  for (const member of members)
    tables.push(await cached(set, ["held-out scores", context.seed, member], () => scoreFolds(member)));
  return tables;
}
