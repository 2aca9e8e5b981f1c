import type { PipelineConfiguration } from "../config/configuration.js";
import { indexLabels, labelPositions } from "../labels.js";
import { learners } from "../learners/index.js";
import type { TrainingSet } from "../learners/learner.js";
import type { Part } from "../learners/part.js";
import { SparseBuilder, type SparseMatrix } from "../math/sparse.js";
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
import { classCounts, type LabelledSet } from "./labelled-set.js";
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
  const factors = Float64Array.from(classCounts(set), (count) =>
    classWeights === "balanced" ? labels.length / (labelNames.length * count) : 1,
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
  const weights = Float64Array.from(labels, (label, row) => factors[label] * (set.weights?.[row] ?? 1));
  return {
    rows,
    labels,
    weights,
    sources: set.sources,
    classCount: labelNames.length,
    positions: labelPositions(labelNames),
  };
}

export async function fitLearner(data: TrainingSet, { type, ...options }: Part, work: Work): Promise<FittedPart> {
  return { type, fitted: await learners[type].fit(data, options, work) };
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
