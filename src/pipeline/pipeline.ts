import type { PipelineConfiguration } from "../config/configuration.js";
import { indexLabels, labelPositions } from "../labels.js";
import { learners } from "../learners/index.js";
import type { TrainingSet } from "../learners/learner.js";
import type { Part } from "../learners/part.js";
import { withHardLabels } from "../learners/select.js";
import { SparseBuilder, type SparseMatrix } from "../math/sparse.js";
import { sum } from "../math/vector.js";
import type { Work } from "../work.js";
import type { Applied } from "./classifier.js";
import {
  type FittedFeatures,
  type FittedPart,
  featureMatrix,
  featuresKnow,
  fitFeatures,
  rowWriter,
  startingWeights,
  symbolsOf,
} from "./features.js";
import { classCounts, type LabelledSet, scoresAt } from "./labelled-set.js";
import type { TrainingContext } from "./training-context.js";

export interface Pipeline {
  readonly kind: "pipeline";
  readonly features: FittedFeatures;
  readonly learner: FittedPart;
}

export async function fitPipeline(
  set: LabelledSet,
  configuration: PipelineConfiguration,
  context: TrainingContext,
): Promise<Pipeline> {
  const began = performance.now();
  const features = await fitFeatures(set.documents, configuration, context.resources);
  const rows = featureMatrix(features, set.documents);
  const symbols = await symbolsOf(features, context.resources);
  context.clock.features += (performance.now() - began) / 1000;
  const data = { ...trainingSet(rows, set, configuration), symbols, start: startingWeights(features, set.labelNames) };
  const learner = await fitLearner(data, configuration.learner, context);
  return { kind: "pipeline", features, learner };
}

export function classFactors(set: LabelledSet, classWeights: PipelineConfiguration["classWeights"]): Float64Array {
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

export function trainingSet(
  rows: SparseMatrix,
  set: LabelledSet,
  { classWeights }: PipelineConfiguration,
): TrainingSet {
  const { labels, labelNames } = set;
  const factors = classFactors(set, classWeights);
  const scores = set.scores?.map((score, cell) => score * factors[cell % factors.length]);
  // With scores, a row weighs what its classes weigh together.
  const weights = Float64Array.from(labels, (label, row) => {
    const own = scores && scoresAt(scores, row, factors.length);
    const weight = own ? sum(own) : factors[label];
    own?.forEach((score, index) => (own[index] = score / weight));
    return weight * (set.weights?.[row] ?? 1);
  });
  return {
    rows,
    labels,
    weights,
    scores,
    sources: set.sources,
    classCount: labelNames.length,
    positions: labelPositions(labelNames),
  };
}

export async function fitLearner(data: TrainingSet, { type, ...options }: Part, work: Work): Promise<FittedPart> {
  const learner = learners[type];
  return { type, fitted: await learner.fit(learner.readsScores ? data : withHardLabels(data), options, work) };
}

export function applyPipeline({ features, learner }: Pipeline): Applied {
  const builder = new SparseBuilder();
  const write = rowWriter(features);
  const scoreRow = learners[learner.type].scorer(learner.fitted);
  return {
    score(document, out) {
      write(document, builder);
      scoreRow(builder.takeRow(), out);
    },
    knows: featuresKnow(features),
  };
}
