import type { Fingerprint } from "../metrics/fingerprint.js";
import { type AsyncModel, batchesOf, focusOf, type Input, refuseOneText } from "../model/async-model.js";
import type { Prediction } from "../model/prediction.js";
import { type Predictor, predictor } from "../model/predictor.js";
import type { Network, NetworkCard } from "./network.js";

/** Finds a score for each label in each text. */
export type Scorer = (texts: readonly string[]) => Promise<Parameters<Predictor>[0][]>;

export interface TransformerCard extends NetworkCard {
  readonly description: string;
  /** For a model fitted on an encoder: the number of training posts with each label. */
  readonly counts?: readonly number[];
  readonly fingerprints?: readonly Fingerprint[];
}

/** Posts are sorted by length this many characters at a time: enough to fill batches, in flat memory. */
const windowCharacters = 100_000;

/** The texts that a transformer reads of some inputs, in their order, a window at a time. */
export function* windowsOf(inputs: Iterable<Input>): Iterable<string[]> {
  for (const window of batchesOf(inputs, windowCharacters)) yield window.map(focusOf);
}

/** A transformer that labels posts. */
export class Transformer implements AsyncModel {
  readonly labels: readonly string[];
  readonly card: TransformerCard;
  readonly #network: Network;
  readonly #score: Scorer;

  /** Use `loadTransformer`. */
  constructor(network: Network, labels: readonly string[], score: Scorer, card: TransformerCard) {
    this.labels = Object.freeze([...labels]);
    this.card = Object.freeze(card);
    this.#network = network;
    this.#score = score;
  }

  async classifyAsync(inputs: Iterable<Input>): Promise<Prediction[]> {
    refuseOneText(inputs, "classifyAsync");
    const [predict, predictions]: [Predictor, Prediction[]] = [predictor(this.labels), []];
    for (const texts of windowsOf(inputs)) for (const read of await this.#score(texts)) predictions.push(predict(read));
    return predictions;
  }

  /** Frees the weights, which the garbage collector does not see. */
  dispose(): Promise<void> {
    return this.#network.dispose();
  }
}
