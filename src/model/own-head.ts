// What default `train` fits is one linear layer: on a network's scores, its vector and its embedding, and on the user's
// own terms. On a folded GRU it runs as a further head of that network's one pass.
import { mayBeAccented } from "../features/terms/spelling.js";
import type { Words } from "../features/terms/words.js";
import type { LinearModel } from "../learners/linear.js";
import { softmax } from "../math/vector.js";
import { type Classifier, isPretrained } from "../pipeline/classifier.js";
import { asNetwork } from "../pipeline/networks/base-network.js";
import { centredLogs, pretrainedWidths } from "../pipeline/pretrained.js";
import { firstCues } from "../text/scope.js";
import type { Engine } from "./engine.js";
import { foldedEngine, type OpenReading, type OwnHead, suitsFoldedEngine } from "./folded-engine.js";
import { arePlainTerms, ownTerms } from "./own-terms.js";
import { plainEngine } from "./plain-engine.js";

/** Runs any classifier that is more than a network: as a head where it is one, and else by way of documents. */
export function pipelineEngine(classifier: Classifier, labelCount: number): Engine {
  const plain = plainEngine(classifier, labelCount);
  if (classifier.kind !== "pipeline" || classifier.learner.type !== "logistic") return plain;
  const { text = {}, cues = firstCues, parts } = classifier.features;
  const [terms, base, ...others] = parts;
  if (terms?.type !== "words" || !base || !isPretrained(base) || others.some(({ width }) => width > 0)) return plain;
  const network = asNetwork(base.fitted.base.classifier);
  const isChanged = Object.values(text).includes(true) || base.fitted.base.classScales;
  if (!network || !suitsFoldedEngine(network) || isChanged || !arePlainTerms(terms.fitted as Words)) return plain;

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
  const folded = foldedEngine(network, (module) => {
    const addTerms = ownTerms(module, terms.fitted as Words, cues, { weights, bias });
    const finish: OwnHead["finish"] = (reading, logits, post, index) => {
      // The scan drops accents, and does not split a script without spaces, as the terms do.
      const known = mayBeAccented(post) ? -1 : addTerms(index, logits);
      reading.score = undefined;
      if (known < 0) return readPlainly(post, reading);
      const logs = centredLogs(reading.scores);
      for (let label = 0, at = 0; label < labelCount; label++) {
        logits[label] += bias[label];
        for (let i = 0; i < logs.length; i++) logits[label] += logs[i] * ofScores[at++];
      }
      reading.scores = softmax(logits);
      reading.knownWords += known;
    };
    return { rows, finish };
  });
  function readPlainly(post: string, reading: OpenReading): void {
    plain([post], {}, ({ scores, knownWords }) => void Object.assign(reading, { scores, knownWords }));
  }
  // Toward a target, the terms are those of the clauses around it.
  const engine: Engine = (texts, options, take) => {
    const { mentions, embeds } = options;
    if (!mentions?.some(Boolean)) return folded(texts, options, take);
    texts.forEach((post, index) =>
      (mentions[index] ? plain : folded)([post], { mentions: [mentions[index]], embeds }, (read) => take(read, index)),
    );
  };
  return Object.assign(engine, { groups: folded.groups });
}
