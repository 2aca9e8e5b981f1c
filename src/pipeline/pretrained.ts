import { type PretrainedOptions, pretrainedOptions } from "../config/parts.js";
import { emptyOutput } from "../engine.js";
import type { Emit, Extract } from "../features/extractor.js";
import { areEnglish } from "../features/terms/english.js";
import { readRow } from "../math/quantise.js";
import { range, sum } from "../math/vector.js";
import { pooledSize } from "../neural/layers/shape.js";
import { Vocabulary } from "../neural/vocabulary/vocabulary.js";
import type { Document } from "../text/document.js";
import { isWord } from "../text/tokenize.js";
import { type Applied, type Frozen, freeze, type NetworkClassifier, type Pretrained } from "./classifier.js";
import { networkInput, readerOf } from "./networks/apply-network.js";
import { findSequenceNetwork } from "./networks/sequence-network.js";
import type { PipelineExtractor } from "./training-context.js";

function widths({ labels, base }: Pretrained): { scores: number; pooled: number; topics: number } {
  const found = findSequenceNetwork(base.classifier);
  return {
    scores: labels.length,
    pooled: found ? pooledSize(found.network.shape) : 0,
    topics: found?.vocabulary.topics?.scales.length ?? 0,
  };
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
    Object.entries(widths(fitted)).flatMap(([name, width]) =>
      Array.from({ length: width }, (_, index) => `${name} ${index + 1}`),
    ),
  extractor(fitted) {
    const { options: factors, base } = fitted;
    const found = findSequenceNetwork(base.classifier);
    const width = widths(fitted);
    const steps = [
      logScores(apply(base), width.scores, factors.scores),
      ...(found
        ? [
            pooledValues(found, factors.pooled, width.scores),
            meanTopic(found, factors.topics, width.scores + width.pooled),
          ]
        : []),
    ];
    return (document, emit) => {
      for (const step of steps) step(document, emit);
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

function logScores(applied: Applied, classCount: number, scale: number): Extract {
  const scores = new Float64Array(classCount);
  return (document, emit) => {
    applied.score(document, scores);
    const logs = scores.map((score) => Math.log(score + 0.002));
    const mean = sum(logs) / logs.length;
    emitAll(
      logs.map((log) => log - mean),
      scale,
      0,
      emit,
    );
  };
}

function pooledValues(classifier: NetworkClassifier, scale: number, offset: number): Extract {
  const [reader, inputOf] = [readerOf(classifier), networkInput(classifier)];
  const output = emptyOutput(classifier.network.shape.classCount);
  return (document, emit) => {
    const { text, mentions } = inputOf(document);
    reader.score(text, output, mentions);
    emitAll(reader.pooled(), scale, offset, emit);
  };
}

/** The words' topic vectors, added up with less weight for frequent words (Arora and others 2017), at length 1. */
function meanTopic({ vocabulary: data }: NetworkClassifier, scale: number, offset: number): Extract {
  const { topics } = data;
  if (!topics) return () => {};
  const vocabulary = Vocabulary.of(data);
  const [own, total] = [new Float32Array(topics.scales.length), new Float64Array(topics.scales.length)];
  return ({ text }, emit) => {
    total.fill(0);
    for (const id of vocabulary.encode(text).ids) {
      if (id * own.length >= topics.values.length) continue;
      readRow(topics, id, own, 0);
      for (let i = 0; i < own.length; i++) total[i] += (own[i] * id) / (id + 100);
    }
    emitAll(total, scale / (Math.hypot(...total) || 1), offset, emit);
  };
}
