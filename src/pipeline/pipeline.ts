import type { PipelineConfiguration } from "../config/configuration.js";
import type { ScoreTable } from "../ensemble/combiner.js";
import { indexLabels, labelPositions } from "../labels.js";
import { learners } from "../learners/index.js";
import type { TrainingSet } from "../learners/learner.js";
import type { Part } from "../learners/part.js";
import { withHardLabels } from "../learners/select.js";
import { rowOf, type SparseMatrix } from "../math/sparse.js";
import { sum } from "../math/vector.js";
import type { Work } from "../work.js";
import type { FittedPart, Pipeline } from "./classifier.js";
import { fitFeatures, rowsOf, startingWeights } from "./features.js";
import { classCounts, type LabelledSet, scoresAt } from "./labelled-set.js";
import type { Split } from "./splits.js";
import type { TrainingContext } from "./training-context.js";
import { updatableBase, updateFrom } from "./update.js";

export async function fitPipeline(
  set: LabelledSet,
  configuration: PipelineConfiguration,
  context: TrainingContext,
): Promise<Pipeline> {
  const began = performance.now();
  const fresh = await fitFeatures(set, configuration, context.resources);
  const saved = await updatableBase(configuration, set.labelNames, context.resources);
  const { features, previous } = saved
    ? updateFrom(saved, fresh, set.labelNames)
    : { features: fresh, previous: undefined };
  const rows = await rowsOf(set, features, configuration);
  context.clock.features += (performance.now() - began) / 1000;
  const data = { ...trainingSet(rows, set, configuration), start: startingWeights(features, set.labelNames), previous };
  const learner = await fitLearner(data, configuration.learner, context);
  return { kind: "pipeline", features, learner };
}

/** Fits on a split's training side. The result scores its test side, with only the first `estimators` if given. */
export async function pipelineScorer(
  { train, test }: Split,
  configuration: PipelineConfiguration,
  context: TrainingContext,
): Promise<(estimators?: number) => ScoreTable> {
  const { features, learner: part } = await fitPipeline(train, configuration, context);
  const rows = await rowsOf(test, features, configuration);
  const learner = learners[part.type];
  return (estimators) => {
    const score = learner.scorer(estimators ? learner.prefix?.(part.fitted, estimators) : part.fitted);
    return test.documents.map((_, row) => {
      const scores = new Float64Array(test.labelNames.length);
      score(rowOf(rows, row), scores);
      return scores;
    });
  };
}

function classFactors(set: LabelledSet, classWeights: PipelineConfiguration["classWeights"]): Float64Array {
  const { labels, labelNames } = set;
  const totals = Float64Array.from(classCounts(set), (count) => (set.scores ? 0 : count));
  set.scores?.forEach((score, cell) => (totals[cell % totals.length] += score));
  const factors = totals.map((total) =>
    classWeights === "balanced" && total > 0 ? labels.length / (labelNames.length * total) : 1,
  );
  if (typeof classWeights === "object") {
    const indices = indexLabels(Object.keys(classWeights), labelNames);
    for (const [position, factor] of Object.values(classWeights).entries()) factors[indices[position]] = factor;
  }
  return factors;
}

/** Each post's weight, and its scores if the set has any, with the class weights multiplied in. */
export function weightedScores(
  set: LabelledSet,
  classWeights: PipelineConfiguration["classWeights"],
): Pick<TrainingSet, "weights" | "scores"> {
  const { labels } = set;
  const factors = classFactors(set, classWeights);
  const scores = set.scores?.map((score, cell) => score * factors[cell % factors.length]);
  // With scores, a row weighs what its classes weigh together.
  const weights = Float64Array.from(labels, (label, row) => {
    const own = scores && scoresAt(scores, row, factors.length);
    const weight = own ? sum(own) : factors[label];
    own?.forEach((score, index) => (own[index] = score / weight));
    return weight;
  });
  return { weights, scores };
}

export function trainingSet(
  rows: SparseMatrix,
  set: LabelledSet,
  { classWeights }: PipelineConfiguration,
): TrainingSet {
  const { labels, labelNames } = set;
  return {
    rows,
    labels,
    ...weightedScores(set, classWeights),
    classCount: labelNames.length,
    positions: labelPositions(labelNames),
  };
}

export async function fitLearner(data: TrainingSet, { type, ...options }: Part, work: Work): Promise<FittedPart> {
  const learner = learners[type];
  return { type, fitted: await learner.fit(learner.readsScores ? data : withHardLabels(data), options, work) };
}
