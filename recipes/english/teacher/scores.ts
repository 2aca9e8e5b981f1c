import { softmax } from "../../../src/math/vector.js";
import type { Example, Scores } from "../../texts/example.js";
import { possibleTargets } from "../../texts/scored.js";

/** The texts with the scores that score.py wrote for them, as far as it has come. */
export function readScores(texts: readonly string[], bytes: Buffer): Example[] {
  let at = 0;
  function next(): Scores {
    const logits = Float64Array.of(bytes.readInt8(at++) / 16, 0, bytes.readInt8(at++) / 16);
    softmax(logits);
    return [logits[0], logits[1], logits[2]];
  }
  const examples: Example[] = [];
  for (const text of texts) {
    const spans = possibleTargets(text);
    if (at + 2 + 2 * spans.length > bytes.length) break;
    examples.push({ text, scores: next(), targets: spans.map((span) => ({ ...span, scores: next() })) });
  }
  return examples;
}
