import { type PretrainedOptions, pretrainedOptions } from "../config/parts.js";
import { encoderOf } from "../encoders/open.js";
import type { Emit } from "../features/extractor.js";
import { areEnglish } from "../features/terms/english.js";
import { range, sum } from "../math/vector.js";
import type { Document } from "../text/document.js";
import { isWord } from "../text/tokenize.js";
import { type Applied, type Frozen, freeze, type Pretrained } from "./classifier.js";
import { encodedOf, inputOf } from "./networks/apply-network.js";
import { findNetwork } from "./networks/base-network.js";
import type { PipelineExtractor } from "./training-context.js";

/** The columns of each kind, in their order: the base's scores, and its encoder's vector and embedding. */
export function pretrainedWidths({ labels, base }: Pretrained): Record<keyof PretrainedOptions, number> {
  const network = findNetwork(base.classifier);
  const encoder = network && encoderOf(network.encoder);
  return { scores: labels.length, pooled: encoder?.width ?? 0, topics: encoder?.embeddingWidth ?? 0 };
}

/** Turns scores into their logarithms less the mean of those, in place. */
export function centredLogs(scores: Float64Array): Float64Array {
  for (let i = 0; i < scores.length; i++) scores[i] = Math.log(scores[i] + 0.002);
  const mean = sum(scores) / scores.length;
  for (let i = 0; i < scores.length; i++) scores[i] -= mean;
  return scores;
}

/**
 * What the model that training starts from makes of a post: its scores and, from its network, what lies beneath. That
 * model may have this extractor too, so the function that applies it is passed in.
 */
export const pretrained = (apply: (base: Frozen) => Applied): PipelineExtractor<PretrainedOptions, Pretrained> => ({
  options: pretrainedOptions,
  async fit(documents, options, resources) {
    const saved = await resources.baseModel();
    const base = freeze(saved, range(saved.labels.length));
    if (saved.classifier.kind !== "network" || areEnglish(documents)) return { options, labels: saved.labels, base };
    const trust = coverage(documents, apply(base));
    const faded = { ...options, pooled: trust * options.pooled, topics: trust * options.topics };
    return { options: faded, labels: saved.labels, base, trust };
  },
  takeOver: (_fitted, previous) => previous,
  columns: (fitted) =>
    Object.entries(pretrainedWidths(fitted)).flatMap(([name, width]) =>
      Array.from({ length: width }, (_, index) => `${name} ${index + 1}`),
    ),
  extractor(fitted) {
    const { options: factors, base } = fitted;
    const [network, applied, width] = [findNetwork(base.classifier), apply(base), pretrainedWidths(fitted)];
    const read = network && inputOf(network);
    const scores = new Float64Array(width.scores);
    return (document, emit) => {
      applied.score(document, scores);
      emitAll(centredLogs(scores), factors.scores, 0, emit);
      if (!read) return;
      const { vector, toward } = encodedOf(network.encoder, read(document));
      const { embedding = [] } = encodedOf(network.encoder, document);
      emitAll(toward ?? vector, factors.pooled, width.scores, emit);
      emitAll(embedding, factors.topics, width.scores + width.pooled, emit);
    };
  },
  // With the same labels, training starts from the old model's decisions, and leaves them only as far as the posts demand.
  start: ({ labels, options: { scores }, trust = 1 }, labelNames) =>
    labels.flatMap((name, column) =>
      labelNames.includes(name) && scores > 0
        ? { column, label: labelNames.indexOf(name), weight: trust / scores }
        : [],
    ),
  knows: ({ base }) => apply(base).knows,
});

/** The share of the words that a model knows. In another language, its scores still tell of emoji and borrowed words. */
function coverage(documents: readonly Document[], { knows }: Applied): number {
  const words = documents.flatMap(({ tokens }) => tokens.filter(isWord));
  return words.filter((word) => knows(word)).length / words.length;
}

function emitAll(values: ArrayLike<number>, scale: number, offset: number, emit: Emit): void {
  for (let i = 0; i < values.length; i++) if (values[i] * scale !== 0) emit(offset + i, values[i] * scale);
}
