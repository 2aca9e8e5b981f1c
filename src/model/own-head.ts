// What default `train` fits is one linear layer: on a network's scores, its vector and its embedding, and on the user's
// own terms. On a folded GRU it runs as a further head of that network's one pass.
import type { Words } from "../features/terms/words.js";
import type { LinearModel } from "../learners/linear.js";
import { softmax } from "../math/vector.js";
import { type Classifier, isPretrained } from "../pipeline/classifier.js";
import { asNetwork } from "../pipeline/networks/base-network.js";
import { centredLogs, pretrainedWidths } from "../pipeline/pretrained.js";
import { firstCues } from "../text/scope.js";
import type { Engine } from "./engine.js";
import { foldedEngine, type OwnHead, suitsFoldedEngine } from "./folded-engine.js";
import { arePlainTerms, ownTerms } from "./own-terms.js";
import { plainEngine } from "./plain-engine.js";

/** Runs any classifier that is more than a network: as a head where it is one, and else by way of documents. */
export function pipelineEngine(classifier: Classifier, labelCount: number): Engine {
  return headEngine(classifier, labelCount) ?? plainEngine(classifier, labelCount);
}

function headEngine(classifier: Classifier, labelCount: number): Engine | undefined {
  if (classifier.kind !== "pipeline" || classifier.learner.type !== "logistic") return undefined;
  const { text = {}, cues = firstCues, parts } = classifier.features;
  const [terms, base, ...others] = parts;
  if (terms?.type !== "words" || !base || !isPretrained(base) || others.some(({ width }) => width > 0))
    return undefined;
  const network = asNetwork(base.fitted.base.classifier);
  const isChanged = Object.values(text).includes(true) || base.fitted.base.classScales;
  if (!network || !suitsFoldedEngine(network) || isChanged || !arePlainTerms(terms.fitted as Words)) return undefined;

  const { weights, bias } = classifier.learner.fitted as LinearModel;
  const [width, factors] = [pretrainedWidths(base.fitted), base.fitted.options];
  /** A label's weights for the columns of one kind, with that kind's factor multiplied in. */
  const weightsOf = (label: number, kind: keyof typeof width, first: number): number[] =>
    Array.from(
      { length: width[kind] },
      (_, i) => weights[(terms.width + first + i) * labelCount + label] * factors[kind],
    );
  const ofScores = Float64Array.from([...bias.keys()].flatMap((label) => weightsOf(label, "scores", 0)));
  const rows = Array.from(bias, (_, label) => [
    ...weightsOf(label, "pooled", width.scores),
    ...weightsOf(label, "topics", width.scores + width.pooled),
  ]);
  return foldedEngine(network, (vocabulary) => {
    const addTerms = ownTerms(vocabulary, terms.fitted as Words, cues, { weights, bias });
    const finish: OwnHead["finish"] = (reading, logits, index, post, mentions) => {
      reading.knownWords += addTerms(logits, index, post, mentions);
      const logs = centredLogs(reading.scores);
      for (let label = 0, at = 0; label < labelCount; label++) {
        logits[label] += bias[label];
        for (let i = 0; i < logs.length; i++) logits[label] += logs[i] * ofScores[at++];
      }
      reading.scores = softmax(logits);
      reading.score = undefined;
    };
    return { rows, finish };
  });
}
