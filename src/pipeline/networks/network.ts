// A configuration whose learner is a network, which reads token sequences where every other learner reads feature rows.
import type { PipelineConfiguration } from "../../config/configuration.js";
import { loadEncoderCode } from "../../encoders/open.js";
import type { RecurrentData } from "../../encoders/recurrent/data.js";
import { TokenSequences } from "../../encoders/recurrent/token-sequence.js";
import { fitNetwork } from "../../encoders/recurrent/training/fit-network.js";
import { type NetworkOptions, networkOptions, vocabularyOptions } from "../../encoders/recurrent/training/options.js";
import type { NetworkData } from "../../encoders/recurrent/training/trainer.js";
import { chooseWords } from "../../encoders/recurrent/vocabulary/choose-words.js";
import { topicVectors } from "../../encoders/recurrent/vocabulary/topics.js";
import { Vocabulary, type VocabularyData, wordsOf } from "../../encoders/recurrent/vocabulary/vocabulary.js";
import { wordFeatures } from "../../encoders/recurrent/vocabulary/word-features.js";
import { wordKnowledge } from "../../encoders/recurrent/vocabulary/word-knowledge.js";
import { readRow } from "../../math/quantise.js";
import { identity } from "../../math/vector.js";
import { preprocessor } from "../../text/preprocess.js";
import type { Work } from "../../work.js";
import type { NetworkClassifier } from "../classifier.js";
import { type LabelledSet, scoresOf } from "../labelled-set.js";
import { weightedScores } from "../pipeline.js";
import type { TrainingContext } from "../training-context.js";
import { networkInput } from "./apply-network.js";
import { findRecurrent } from "./base-network.js";

function networkData(
  set: LabelledSet,
  text: NetworkClassifier["text"],
  data: VocabularyData,
  classWeights: PipelineConfiguration["classWeights"],
): Omit<NetworkData, "words"> {
  const [vocabulary, inputOf] = [Vocabulary.of(data), networkInput(text, data.marks === "targets")];
  const sequences = new TokenSequences();
  for (const post of set.documents.map(inputOf)) sequences.add(vocabulary.encode(post.text, post.mentions));
  const { weights, scores = scoresOf(set) } = weightedScores(set, classWeights);
  return { sequences, scores, weights, classCount: set.labelNames.length };
}

export async function fitNetworkClassifier(
  set: LabelledSet,
  { text, features, classWeights, learner }: PipelineConfiguration,
  context: TrainingContext,
): Promise<NetworkClassifier> {
  const { size, topicWords, topicSize } = vocabularyOptions.strip().parse(features[0]);
  const knowledge = await wordKnowledge(context.resources);
  const bundled = findRecurrent((await context.resources.savedModel(undefined)).classifier);
  const documents = set.documents.map((post) => (post.mentions ? post : preprocessor(text)(post)));
  const vocabulary = chooseWords(documents, knowledge, size, bundled?.vocabulary);
  const words = wordFeatures(wordsOf(vocabulary), knowledge);
  const data = { ...networkData(set, text, vocabulary, classWeights), words };
  const { network, head } = fitNetwork(data, networkOptions.strip().parse(learner), context);
  const frequent = { ...words.features, rowCount: Math.min(topicWords, words.features.rowCount) };
  const { vectorSize } = knowledge;
  const topics = topicWords > 0 ? await topicVectors(frequent, vectorSize, Math.min(topicSize, vectorSize)) : undefined;
  const encoder: RecurrentData = { type: "recurrent", vocabulary: { ...vocabulary, topics }, network };
  await loadEncoderCode(encoder);
  return { kind: "network", text, encoder, heads: { sentiment: head } };
}

/** Goes on training a network, its words' rows too. For other labels than its own, it gets a new head. */
export function fineTuneNetwork(
  { encoder, heads: { sentiment } }: NetworkClassifier & { readonly encoder: RecurrentData },
  set: LabelledSet,
  {
    keepsLabels,
    ...options
  }: { readonly keepsLabels: boolean } & Partial<Pick<NetworkOptions, "iterations" | "learningRate" | "minCount">>,
  work: Work,
): NetworkClassifier {
  const { shape, embeddings, layers } = encoder.network;
  const { dimensions } = shape;
  const rowCount = embeddings.values.length / dimensions;
  const values = new Float32Array(embeddings.values.length);
  for (let row = 0; row < rowCount; row++) readRow(embeddings, row, values, row * dimensions);
  const words = { features: { rowCount, columnCount: dimensions, values }, groups: new Int32Array(rowCount) };
  const { weights, bias, fold } = sentiment;
  const data = {
    ...networkData(set, undefined, encoder.vocabulary, "none"),
    ...(keepsLabels && { classCount: bias.length, fold }),
    words,
    start: { ...layers, ...(keepsLabels && { output: weights.values, bias }), projection: identity(dimensions) },
  };
  const defaults = { ...shape, dropout: 0, symbolDropout: 0, learningRate: 0.002, minCount: 3 };
  const { network, head } = fitNetwork(data, networkOptions.strip().parse({ ...defaults, ...options }), work);
  const tuned: RecurrentData = { type: "recurrent", vocabulary: encoder.vocabulary, network };
  return { kind: "network", encoder: tuned, heads: { sentiment: head } };
}
