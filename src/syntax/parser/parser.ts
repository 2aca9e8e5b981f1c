import { Random } from "../../math/random.js";
import { argMax } from "../../math/vector.js";
import type { Progress } from "../../work.js";
import { root } from "../treebank.js";
import { Move, ParseState } from "./parse-state.js";
import { Features, Perceptron, scoreClasses } from "./perceptron.js";
import type { TaggedSentence } from "./universal-tagger.js";
import { noWord } from "./word-traits.js";

/** A greedy transition-based dependency parser, and a second perceptron that names the arcs. Plain data. */
export interface Parser {
  readonly moves: Int8Array;
  readonly naming: Int8Array;
  readonly relations: readonly string[];
}

export interface ParsedSentence extends TaggedSentence {
  readonly heads: readonly number[];
  readonly relations: readonly string[];
}

const moves = Object.values(Move);
const features = new Features();
const moveScores = new Int32Array(moves.length);

function bestMove(isOpen: (move: number) => boolean): number {
  let best = -1;
  for (const move of moves) if (isOpen(move) && (best < 0 || moveScores[move] > moveScores[best])) best = move;
  return best;
}

/** Each word's head, or `root`, in time linear in the number of words. */
export function findHeads(parser: Parser, sentence: TaggedSentence): number[] {
  const state = new ParseState(sentence);
  while (!state.isDone) {
    scoreClasses(parser.moves, state.describe(features), moveScores);
    state.make(bestMove((move) => state.allows(move)));
  }
  return state.heads;
}

/** Gives the features of the arc into each word. */
function arcDescriber({ traits, tags, ark }: TaggedSentence, heads: readonly number[]): (word: number) => Features {
  const firstDependents = heads.map(() => -1);
  for (let word = heads.length - 1; word >= 0; word--) if (heads[word] !== root) firstDependents[heads[word]] = word;
  return (word) => {
    const [head, first] = [heads[word], firstDependents[word]];
    const side = Math.sign(word - head);
    const [own, above, below] = [traits[word], traits[head], traits[first] ?? noWord];
    features.clear().add(tags[word], side);
    features.add(tags[word], tags[head], side);
    features.add(tags[word], tags[head], side * Math.min(Math.abs(word - head), 4));
    features.add(ark[word], ark[head], side);
    features.add(own.word, side);
    features.add(own.word, tags[head], side);
    features.add(own.clusters[2], side);
    features.add(tags[word], above.word, side);
    features.add(tags[word], above.clusters[2], side);
    features.add(tags[word], tags[head], tags[first] ?? -1);
    features.add(tags[word], below.word);
    features.add(tags[word], tags[word - 1] ?? -1, side);
    features.add(tags[word], tags[word + 1] ?? -1, side);
    return features;
  };
}

/** Each word's relation to its head. */
export function nameArcs({ naming, relations }: Parser, sentence: TaggedSentence, heads: readonly number[]): string[] {
  const describe = arcDescriber(sentence, heads);
  const scores = new Int32Array(relations.length);
  return heads.map((head, word) =>
    head === root ? "root" : relations[argMax(scoreClasses(naming, describe(word), scores))],
  );
}

export function trainParser(sentences: readonly ParsedSentence[], progress: Progress): Parser {
  const relations = [...new Set(sentences.flatMap((sentence) => sentence.relations))].filter((name) => name !== "root");
  return { moves: trainMoves(sentences, progress), naming: trainNaming(sentences, relations), relations };
}

function trainMoves(sentences: readonly ParsedSentence[], progress: Progress): Int8Array {
  const perceptron = new Perceptron(19);
  const [random, order] = [new Random(1), [...sentences]];
  const epochs = 5;
  for (let epoch = 0; epoch < epochs; epoch++) {
    progress("training the parser, once only", epoch, epochs);
    for (const sentence of random.shuffle(order)) {
      const state = new ParseState(sentence);
      while (!state.isDone) {
        scoreClasses(perceptron.weights, state.describe(features), moveScores);
        const costs = moves.map((move) =>
          state.allows(move) ? state.cost(move, sentence.heads) : Number.POSITIVE_INFINITY,
        );
        const least = Math.min(...costs);
        const guess = bestMove((move) => state.allows(move));
        const right = bestMove((move) => costs[move] === least);
        perceptron.learn(features, right, guess);
        // Following its own mistakes teaches the parser to recover from them.
        state.make(epoch === 0 ? right : guess);
      }
    }
  }
  return perceptron.averaged();
}

function trainNaming(sentences: readonly ParsedSentence[], relations: readonly string[]): Int8Array {
  const perceptron = new Perceptron(18);
  const scores = new Int32Array(relations.length);
  const [random, order] = [new Random(1), [...sentences]];
  for (let epoch = 0; epoch < 3; epoch++) {
    for (const sentence of random.shuffle(order)) {
      const describe = arcDescriber(sentence, sentence.heads);
      sentence.relations.forEach((relation, word) => {
        if (sentence.heads[word] === root || relation === "root") return;
        const guess = argMax(scoreClasses(perceptron.weights, describe(word), scores));
        perceptron.learn(features, relations.indexOf(relation), guess);
      });
    }
  }
  return perceptron.averaged();
}
