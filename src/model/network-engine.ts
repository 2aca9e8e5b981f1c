import { encoderOf } from "../encoders/open.js";
import { applyHead, checkHead, type Heads, labelCountOf, type NamedHead, scoreLabels } from "../heads/head.js";
import { argMax } from "../math/vector.js";
import type { NetworkClassifier } from "../pipeline/classifier.js";
import type { Engine } from "./engine.js";
import type { FurtherAnswers } from "./prediction.js";

function namedOutputs(head: NamedHead, vector: Float32Array): Record<string, number> {
  const outputs = applyHead(head, vector);
  return Object.fromEntries(head.names.map((name, output) => [name, outputs[output]]));
}

function furtherAnswers({ emotions, signals, language }: Heads, vector: Float32Array): FurtherAnswers {
  return {
    ...(emotions && { emotions: namedOutputs(emotions, vector) }),
    ...(signals && { signals: namedOutputs(signals, vector) }),
    ...(language && { language: language.names[argMax(applyHead(language, vector))] }),
  };
}

/** Runs any encoder, and then each of its heads on the result. */
export function networkEngine({ encoder: data, heads }: NetworkClassifier): Engine {
  const encoder = encoderOf(data);
  for (const head of Object.values(heads)) checkHead(head, encoder.width);
  const scores = new Float64Array(labelCountOf(heads.sentiment));
  return (texts, options, take) =>
    encoder.encode(texts, options).forEach((encoded, index) => {
      const score = scoreLabels(heads, encoded, scores);
      const further = furtherAnswers(heads, encoded.vector);
      take({ ...encoded, scores, score, further, isForeign: () => encoded.isForeign === true }, index);
    });
}
