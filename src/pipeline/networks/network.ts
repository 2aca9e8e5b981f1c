// A configuration whose learner is a network, which reads token sequences where every other learner reads feature rows.
import type { PipelineConfiguration } from "../../config/configuration.js";
import { readRow } from "../../math/quantise.js";
import { identity } from "../../math/vector.js";
import { TokenSequences } from "../../neural/token-sequence.js";
import { fitNetwork } from "../../neural/training/fit-network.js";
import { type NetworkOptions, networkOptions, vocabularyOptions } from "../../neural/training/options.js";
import type { NetworkData } from "../../neural/training/trainer.js";
import { chooseWords } from "../../neural/vocabulary/choose-words.js";
import { topicVectors } from "../../neural/vocabulary/topics.js";
import { Vocabulary, wordsOf } from "../../neural/vocabulary/vocabulary.js";
import { wordFeatures } from "../../neural/vocabulary/word-features.js";
import { wordKnowledge } from "../../neural/vocabulary/word-knowledge.js";
import { preprocessor } from "../../text/preprocess.js";
import type { Work } from "../../work.js";
import type { NetworkClassifier } from "../classifier.js";
import { type LabelledSet, scoresOf } from "../labelled-set.js";
import { weightedScores } from "../pipeline.js";
import type { TrainingContext } from "../training-context.js";
import { networkInput } from "./apply-network.js";
import { findSequenceNetwork } from "./sequence-network.js";

function networkData(
  set: LabelledSet,
  reading: Pick<NetworkClassifier, "text" | "vocabulary">,
  classWeights: PipelineConfiguration["classWeights"],
): Omit<NetworkData, "words"> {
  const [vocabulary, inputOf] = [Vocabulary.of(reading.vocabulary), networkInput(reading)];
  const sequences = new TokenSequences();
  for (const { text, mentions } of set.documents.map(inputOf)) sequences.add(vocabulary.encode(text, mentions));
  const { weights, scores = scoresOf(set) } = weightedScores(set, classWeights);
  return { sequences, scores, weights, classCount: set.labelNames.length, sources: set.sources };
}

export async function fitNetworkClassifier(
  set: LabelledSet,
  { text, features, classWeights, learner }: PipelineConfiguration,
  context: TrainingContext,
): Promise<NetworkClassifier> {
  const { size, topicWords, topicSize } = vocabularyOptions.strip().parse(features[0]);
  const knowledge = await wordKnowledge(context.resources);
  const bundled = findSequenceNetwork((await context.resources.savedModel(undefined)).classifier);
  const documents = (set.madeFrom ?? set).documents.map((post) => (post.mentions ? post : preprocessor(text)(post)));
  const vocabulary = chooseWords(documents, knowledge, size, bundled?.vocabulary);
  const words = wordFeatures(wordsOf(vocabulary), knowledge);
  const data = { ...networkData(set, { text, vocabulary }, classWeights), words };
  const network = fitNetwork(data, networkOptions.strip().parse(learner), context);
  const frequent = { ...words.features, rowCount: Math.min(topicWords, words.features.rowCount) };
  const { vectorSize } = knowledge;
  const topics = topicWords > 0 ? await topicVectors(frequent, vectorSize, Math.min(topicSize, vectorSize)) : undefined;
  return { kind: "network", text, vocabulary: { ...vocabulary, topics }, network };
}

/** Goes on training a network, its words' rows too. For other labels than its own, it gets a new output layer. */
export function fineTuneNetwork(
  base: NetworkClassifier,
  set: LabelledSet,
  {
    keepsLabels,
    ...options
  }: { readonly keepsLabels: boolean } & Partial<Pick<NetworkOptions, "iterations" | "learningRate" | "minCount">>,
  work: Work,
): NetworkClassifier {
  const { shape, embeddings, layers } = base.network;
  const { dimensions } = shape;
  const rowCount = embeddings.values.length / dimensions;
  const values = new Float32Array(embeddings.values.length);
  for (let row = 0; row < rowCount; row++) readRow(embeddings, row, values, row * dimensions);
  const words = { features: { rowCount, columnCount: dimensions, values }, groups: new Int32Array(rowCount) };
  const kept = keepsLabels ? layers : { ...layers, output: undefined, bias: undefined };
  const data = { ...networkData(set, base, "none"), words, start: { ...kept, projection: identity(dimensions) } };
  const defaults = { ...shape, dropout: 0, symbolDropout: 0, learningRate: 0.002, minCount: 3 };
  return { ...base, network: fitNetwork(data, networkOptions.strip().parse({ ...defaults, ...options }), work) };
}
