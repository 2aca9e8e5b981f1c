import { TokenSequences } from "../../../src/encoders/recurrent/token-sequence.js";
import type { NetworkData } from "../../../src/encoders/recurrent/training/trainer.js";
import type { Vocabulary } from "../../../src/encoders/recurrent/vocabulary/vocabulary.js";
import type { Span } from "../../../src/text/spans/span.js";
import type { Scores } from "../../texts/example.js";
import type { ExampleSet } from "./examples.js";

/** A target that shares its post's scores teaches little, so one in so many is kept, and weighs for them all. */
const oneAgreeingIn = 3;

/** What a target weighs that differs from its post. */
const disagreeing = 1.5;

const distance = (a: Scores, b: Scores): number => Math.max(...a.map((score, label) => Math.abs(score - b[label])));

/** One row for each text with scores, and one for each of its targets. This is the one gate that keeps test posts out. */
export function encodeExamples(
  sets: readonly ExampleSet[],
  vocabulary: Vocabulary,
  isTestCopy: (text: string) => boolean,
): Omit<NetworkData, "words"> {
  const sequences = new TokenSequences();
  const [allScores, weights, classes]: number[][] = [[], [], []];
  function add(text: string, scores: Scores, weight: number, mentions?: Span[], point = 0): void {
    const total = scores[0] + scores[1] + scores[2];
    sequences.add(vocabulary.encode(text, mentions));
    allScores.push(...scores.map((score) => score / total));
    weights.push(weight * total);
    classes.push(point - 1);
  }
  let agreeing = 0;
  for (const { weight, examples } of sets) {
    for (const { text, scores, point, targets = [] } of examples()) {
      if (isTestCopy(text)) continue;
      if (scores) add(text, scores, weight, undefined, point);
      for (const target of targets) {
        if (!scores || distance(scores, target.scores) > 0.25) add(text, target.scores, disagreeing * weight, [target]);
        else if (agreeing++ % oneAgreeingIn === 0) add(text, target.scores, oneAgreeingIn * weight, [target]);
      }
    }
  }
  return {
    sequences,
    scores: Float32Array.from(allScores),
    weights: Float64Array.from(weights),
    classCount: 5,
    fold: [0, 0, 1, 2, 2],
    classes: Int8Array.from(classes),
  };
}
