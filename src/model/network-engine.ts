import { type Encoded, spellingWidth } from "../encoders/encoder.js";
import { encoderOf } from "../encoders/open.js";
import { applyHead, checkHead, type Heads, labelCountOf, type NamedHead, scoreLabels } from "../heads/head.js";
import { argMax } from "../math/vector.js";
import type { NetworkClassifier } from "../pipeline/classifier.js";
import type { Engine } from "./engine.js";
import type { FurtherAnswers } from "./prediction.js";

/** The output of a head of languages for all that it was not taught. */
const otherLanguage = "other";

function namedOutputs(head: NamedHead, vector: Float32Array | undefined): Record<string, number> {
  const outputs = vector && applyHead(head, vector);
  return Object.fromEntries(head.names.map((name, output) => [name, outputs?.[output] ?? 0]));
}

/** A text without words, such as a row of emoji, is in no language. */
function languageOf({ language }: Heads, { spelling, words, isForeign }: Encoded): string | undefined {
  if (isForeign) return otherLanguage;
  return language && spelling && words > 0 ? language.names[argMax(applyHead(language, spelling))] : undefined;
}

function furtherAnswers({ emotions, signals }: Heads, encoded: Encoded, language: string | undefined): FurtherAnswers {
  // A text that is empty or cannot be read scores 0 on each.
  const vector = encoded.tokens > 0 && language !== otherLanguage ? encoded.vector : undefined;
  return {
    ...(emotions && { emotions: namedOutputs(emotions, vector) }),
    ...(signals && { signals: namedOutputs(signals, vector) }),
    ...(language !== undefined && language !== otherLanguage && { language }),
  };
}

/** Runs any encoder, and then each of its heads on the result. */
export function networkEngine({ encoder: data, heads }: NetworkClassifier): Engine {
  const encoder = encoderOf(data);
  for (const head of Object.values(heads)) checkHead(head, head === heads.language ? spellingWidth : encoder.width);
  const scores = new Float64Array(labelCountOf(heads.sentiment));
  return (texts, options, take) =>
    encoder.encode(texts, options).forEach((encoded, index) => {
      const score = scoreLabels(heads, encoded, scores);
      const language = languageOf(heads, encoded);
      const further = furtherAnswers(heads, encoded, language);
      take({ ...encoded, scores, score, further, isForeign: () => language === otherLanguage }, index);
    });
}
