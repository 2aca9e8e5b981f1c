import type { Configuration, EnsembleConfiguration } from "../config/configuration.js";
import { resolveConfiguration } from "../config/resolve-configuration.js";
import { type Combiner, combineTables, type ScoreTable } from "../ensemble/combiner.js";
import { type MethodOptions, planCombiner, priorityClasses } from "../ensemble/plan.js";
import { type Aim, decide, fitScales, isCoarse } from "../ensemble/scales.js";
import { quoteAll, UsageError } from "../errors.js";
import { nameLabels } from "../labels.js";
import { sum } from "../math/vector.js";
import { confusionMatrix, fromConfusion } from "../metrics/measures.js";
import type { ClassChange, Priorities } from "../model/model-file.js";
import type { Classifier } from "../pipeline/classifier.js";
import { assemble, fitClassifier, heldOutScores } from "../pipeline/fit.js";
import { copyGroups, type LabelledSet } from "../pipeline/labelled-set.js";
import { checkMembers } from "../pipeline/saved-members.js";
import { holdOut, testedSet } from "../pipeline/splits.js";
import type { TrainingContext } from "../pipeline/training-context.js";

export interface Prioritized {
  readonly classifier: Classifier;
  readonly classScales?: Float64Array;
  readonly priorities?: Priorities;
}

interface Wishes {
  readonly prioritize?: readonly string[];
  readonly recall?: number;
  readonly dev?: LabelledSet;
}

/** Fits a classifier whose recall of the prioritized classes is higher than the configuration alone gives. */
export async function fitPrioritized(
  set: LabelledSet,
  configuration: Configuration,
  wishes: Wishes,
  context: TrainingContext,
): Promise<Prioritized> {
  const { labelNames } = set;
  const { prioritize: priority, recall, dev } = wishes;
  const classes = checkWishes(wishes, labelNames);
  const isEnsemble = "ensemble" in configuration;
  const usual = usualEnsemble(configuration, labelNames);
  const favouring: MethodOptions = isEnsemble ? { method: "priority", priority } : usual;
  for (const options of [usual, favouring]) planCombiner(options, labelNames, usual.members.length);
  const members = [...usual.members];
  await checkMembers(members, labelNames, context.resources);

  const splits = holdOut(set, dev, { seed: context.seed, purpose: "prioritizing", likeFinal: true });
  const { labels: truth, documents } = testedSet(splits);
  const groups = copyGroups(documents);
  const tables = await heldOutScores(splits, members, context);
  const { completeCombiner } = await import("../ensemble/fit.js");
  async function combine(options: MethodOptions): Promise<{ combiner: Combiner; scores: ScoreTable }> {
    const evidence = { members: tables, truth, classCount: labelNames.length };
    const combiner = await completeCombiner(planCombiner(options, labelNames, tables.length), evidence);
    return { combiner, scores: combineTables(combiner, tables) };
  }
  const before = confusionMatrix(truth, decide((await combine(usual)).scores), labelNames.length);
  let { combiner, scores } = await combine(favouring);

  const smoothed = classes.some((index) => isCoarse({ scores, truth }, index, groups));
  if (smoothed) {
    members.push(resolveConfiguration("logistic"));
    tables.push(...(await heldOutScores(splits, members.slice(-1), context)));
    ({ combiner, scores } = await combine(favouring));
  }
  const isAlone = !isEnsemble && !smoothed;
  // Only other scores than the usual ones can overshoot an aim, and need a factor below 1.
  const classScales = fitScales({ scores, truth }, aimsFor(classes, before, recall), isAlone ? 1 : 0);
  const after = confusionMatrix(truth, decide(scores, classScales), labelNames.length);
  return {
    classifier: isAlone
      ? await fitClassifier(splits.set, configuration, context)
      : await assemble(splits.set, members, combiner, context),
    classScales,
    priorities: {
      ...(recall !== undefined && { recall }),
      ...(smoothed && { smoothed }),
      classes: changes(labelNames, classes, before, after),
    },
  };
}

/** What the configuration does by itself. Priority for labels that the posts lack gives way, so that "iip" takes any. */
function usualEnsemble(configuration: Configuration, labels: readonly string[]): EnsembleConfiguration["ensemble"] {
  if (!("ensemble" in configuration)) return { method: "average", members: [configuration] };
  const { method, priority = [], members } = configuration.ensemble;
  const names = [...nameLabels(priority, labels).values()];
  const applies = method !== "priority" || (names.length > 0 && names.every((name) => labels.includes(name)));
  return applies ? configuration.ensemble : { method: "sum", members };
}

/** Gives the prioritized classes. */
function checkWishes({ prioritize = [], recall }: Wishes, labels: readonly string[]): number[] {
  if (recall !== undefined && !(typeof recall === "number" && recall > 0 && recall <= 1)) {
    throw new UsageError(`The recall must be a number above 0 and at most 1, such as 0.9, not ${String(recall)}.`);
  }
  if (prioritize.length === 0) {
    throw new UsageError(`A recall needs a label to aim at it. Add --prioritize with some of ${quoteAll(labels)}.`);
  }
  const classes = priorityClasses(prioritize, labels);
  if (classes.length < labels.length) return classes;
  throw new UsageError("Every label is prioritized, but recall is gained at another label's cost.\nLeave one out.");
}

/** Without `recall`, a class wins back half of the posts that it loses to classes without priority. */
function aimsFor(classes: readonly number[], confusion: readonly number[][], recall: number | undefined): Aim[] {
  return classes.map((index) => {
    const row = confusion[index];
    const from = row[index] / sum(row);
    const lost = sum(row.filter((_, other) => !classes.includes(other))) / sum(row);
    return { index, from, to: Math.max(from, recall ?? from + lost / 2) };
  });
}

function changes(labels: readonly string[], classes: readonly number[], ...confusions: number[][][]): ClassChange[] {
  const measures = confusions.map((confusion) => fromConfusion(labels, confusion).perClass);
  return labels.map((label, index) => {
    const [before, after] = measures.map(({ [label]: { recall, precision } }) => ({ recall, precision }));
    return { label, prioritized: classes.includes(index), support: measures[0][label].support, before, after };
  });
}
