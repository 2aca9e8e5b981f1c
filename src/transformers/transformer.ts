import { labelPositions, neutralIndex } from "../labels.js";
import { argMax, dot } from "../math/vector.js";
import type { Fingerprint } from "../metrics/fingerprint.js";
import { type AsyncModel, batchesOf, focusOf, type Input, refuseOneText } from "../model/async-model.js";
import { scoreNamer } from "../model/named-scores.js";
import type { Prediction } from "../model/prediction.js";
import { maskPost } from "./mask.js";
import type { Network, NetworkCard, NetworkOutput, Reading } from "./network.js";

/** What turns a network's output into a score for each label. */
export interface Head {
  readonly labels: readonly string[];
  readonly reading: Reading;
  scores(values: Float64Array): Float64Array;
}

export interface TransformerCard extends NetworkCard {
  readonly description: string;
  /** For a model fitted on an encoder: the number of training posts with each label. */
  readonly counts?: readonly number[];
  readonly fingerprints?: readonly Fingerprint[];
}

/** Posts are sorted by length this many characters at a time: enough to fill batches, in flat memory. */
const windowCharacters = 100_000;

/** The network's output for each input, in their order. */
export async function* outputsOf(
  network: Network,
  inputs: Iterable<Input>,
  reading: Reading,
): AsyncIterable<NetworkOutput & { readonly isEmpty: boolean }> {
  for (const window of batchesOf(inputs, windowCharacters)) {
    const texts = window.map((input) => maskPost(focusOf(input)));
    const outputs = await network.run(texts, reading);
    yield* outputs.map((own, index) => ({ ...own, isEmpty: texts[index] === "" }));
  }
}

/** A transformer that labels posts. */
export class Transformer implements AsyncModel {
  readonly labels: readonly string[];
  readonly card: TransformerCard;
  readonly #network: Network;
  readonly #head: Head;

  /** Use `loadTransformer`. */
  constructor(network: Network, head: Head, card: TransformerCard) {
    this.labels = Object.freeze([...head.labels]);
    this.card = Object.freeze(card);
    this.#network = network;
    this.#head = head;
  }

  async classifyAsync(inputs: Iterable<Input>): Promise<Prediction[]> {
    refuseOneText(inputs, "classifyAsync");
    const { labels } = this;
    const [positions, neutral, nameScores] = [labelPositions(labels), neutralIndex(labels), scoreNamer(labels)];
    const predictions: Prediction[] = [];
    for await (const { values, coverage, isEmpty } of outputsOf(this.#network, inputs, this.#head.reading)) {
      const scores = this.#head.scores(values);
      if (isEmpty && neutral >= 0) scores.fill(0)[neutral] = 1;
      predictions.push({
        label: labels[argMax(scores)],
        ...(positions && { score: dot(scores, positions) }),
        scores: nameScores(scores),
        coverage,
      });
    }
    return predictions;
  }

  /** Frees the weights, which the garbage collector does not see. */
  dispose(): Promise<void> {
    return this.#network.dispose();
  }
}
