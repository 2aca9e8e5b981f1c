import type { Distillation, PipelineConfiguration } from "../../config/configuration.js";
import { quoteAll, SenttwiError } from "../../errors.js";
import { arePolarityLabels, polarityLabels } from "../../labels.js";
import { SparseBuilder } from "../../math/sparse.js";
import { argMax, normalise } from "../../math/vector.js";
import { similarWords } from "../../neural/vocabulary/similar-words.js";
import { wordKnowledge } from "../../neural/vocabulary/word-knowledge.js";
import { allExtractors, rowWriter } from "../../pipeline/apply.js";
import type { Pipeline } from "../../pipeline/classifier.js";
import { fitFeatures, symbolsOf, totalWidth } from "../../pipeline/features.js";
import type { LabelledSet } from "../../pipeline/labelled-set.js";
import { classFactors, fitLearner } from "../../pipeline/pipeline.js";
import type { TrainingContext } from "../../pipeline/training-context.js";
import { lessonCount, lessons } from "./lessons.js";
import { withCorpora } from "./supplement.js";
import { type Fit, fitTeachers } from "./teachers.js";

/** Fits the teachers, and then a pipeline that gives their scores (Hinton, Vinyals and Dean 2015). */
export async function fitDistilled(
  own: LabelledSet,
  configuration: PipelineConfiguration,
  options: Distillation,
  context: TrainingContext,
  fit: Fit,
): Promise<Pipeline> {
  const needsPolarity = options.generated + options.withEmoji + Object.keys(options.corpora).length > 0;
  if (needsPolarity && !arePolarityLabels(own.labelNames)) {
    throw new SenttwiError(
      `This configuration adds posts labelled ${quoteAll(polarityLabels)}, but yours have ${quoteAll(own.labelNames)}.\n` +
        "Leave out --config to start from the bundled model, which takes any labels.",
    );
  }
  // The teachers' scores are balanced already.
  const factors = classFactors(own, configuration.classWeights === "balanced" ? "none" : configuration.classWeights);
  const set = await withCorpora(own, options.corpora, context.resources);
  const teacher = await fitTeachers(set, options.teachers, context, fit);
  const features = await fitFeatures(set, configuration, context.resources);
  const [{ type, fitted }] = features.parts;
  const words = allExtractors[type].columns(fitted).filter((column) => /^\p{L}/u.test(column));
  const similar = options.generated > 0 ? similarWords(await wordKnowledge(context.resources)) : () => [];
  const classCount = set.labelNames.length;
  const count = lessonCount(options, set);
  const [labels, weights, targets] = [
    new Int32Array(count),
    new Float64Array(count),
    new Float32Array(count * classCount),
  ];
  const builder = new SparseBuilder();
  const write = rowWriter(features);
  let row = 0;
  for (const { document, scores, weight } of lessons(set, teacher, { words, similar }, options, context.seed)) {
    write(document, builder);
    builder.endRow();
    const target = normalise(scores.map((score, c) => score * factors[c]));
    targets.set(target, row * classCount);
    labels[row] = argMax(target);
    weights[row] = weight;
    context.progress("labelling posts with the teacher", ++row, count);
  }
  const rows = builder.build(totalWidth(features.parts));
  const symbols = await symbolsOf(features, context.resources);
  const learner = await fitLearner(
    { rows, labels, weights, scores: targets, classCount, symbols },
    configuration.learner,
    context,
  );
  return { kind: "pipeline", features, learner };
}
