import { Random } from "../../math/random.js";
import { argMax } from "../../math/vector.js";
import { universalTags } from "../treebank.js";
import { Features, Perceptron, scoreClasses } from "./perceptron.js";
import { noWord, type Sentence } from "./word-traits.js";

// The treebanks' parts of speech, from left to right, with the ARK tags as evidence. They tell apart what the lemmatiser
// and the parser need and the ARK set merges, such as auxiliaries and verbs.

/** A sentence with each word's index into `universalTags`. */
export interface TaggedSentence extends Sentence {
  readonly tags: readonly number[];
}

const features = new Features();
const scores = new Int32Array(universalTags.length);

function describe({ traits, ark }: Sentence, tags: readonly number[]): Features {
  const at = tags.length;
  const [before, own, after] = [traits[at - 1] ?? noWord, traits[at], traits[at + 1] ?? noWord];
  const [previous, earlier] = [tags[at - 1] ?? -1, tags[at - 2] ?? -1];
  const [tag, next, later] = [ark[at], ark[at + 1] ?? 0, ark[at + 2] ?? 0];
  features.clear().add(own.word);
  features.add(own.prefix);
  features.add(own.shape, tag);
  for (const suffix of own.suffixes) features.add(suffix);
  for (const cluster of own.clusters) features.add(cluster);
  features.add(tag);
  features.add(tag, own.word);
  features.add(tag, previous, next);
  features.add(tag, next, later);
  features.add(previous, earlier);
  features.add(previous, own.word);
  features.add(previous, own.clusters[2]);
  features.add(own.word, next);
  features.add(own.word, after.clusters[1]);
  features.add(own.clusters[2], next, later);
  features.add(before.shape, own.shape, after.shape);
  for (const near of [before, after]) {
    features.add(near.word);
    features.add(near.clusters[2]);
  }
  return features;
}

export function tagUniversally(weights: Int8Array, sentence: Sentence): number[] {
  const tags: number[] = [];
  while (tags.length < sentence.traits.length)
    tags.push(argMax(scoreClasses(weights, describe(sentence, tags), scores)));
  return tags;
}

export function trainUniversalTagger(sentences: readonly TaggedSentence[]): Int8Array {
  const perceptron = new Perceptron(19);
  const [random, order] = [new Random(1), [...sentences]];
  for (let epoch = 0; epoch < 4; epoch++) {
    for (const sentence of random.shuffle(order)) {
      const guesses: number[] = [];
      for (const right of sentence.tags) {
        const guess = argMax(scoreClasses(perceptron.weights, describe(sentence, guesses), scores));
        perceptron.learn(features, right, guess);
        guesses.push(guess);
      }
    }
  }
  return perceptron.averaged();
}
