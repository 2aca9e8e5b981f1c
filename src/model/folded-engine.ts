// A folded GRU is so quick that copying its vector out of the module would be much of a post's time. So this engine has
// the heads' products made where the vectors lie.
import { isFoldedGru, type RecurrentData } from "../encoders/recurrent/data.js";
import { FoldedGru } from "../encoders/recurrent/runtime/folded-gru.js";
import { checkHead, foldOutputs, labelCountOf, rowsOf } from "../heads/head.js";
import { softmax, sum } from "../math/vector.js";
import type { NetworkClassifier } from "../pipeline/classifier.js";
import type { TextModule } from "../text/text-module.js";
import type { Engine, Reading } from "./engine.js";

export type OpenReading = { -readonly [Key in keyof Reading]: Reading[Key] };

/** A head of the user's labels, on the same pass as the network's own. */
export interface OwnHead {
  /** For each label, its weights for the vector and then the embedding. */
  readonly rows: readonly ArrayLike<number>[];
  /** Replaces the network's scores in the reading of a text in the last group. `products` are those with `rows`. */
  finish(reading: OpenReading, products: Float64Array, text: string, index: number): void;
}

export const suitsFoldedEngine = ({ encoder, heads }: NetworkClassifier): boolean =>
  isFoldedGru(encoder) && Object.keys(heads).every((name) => name === "sentiment" || name === "target");

export function foldedEngine(
  { encoder, heads: { sentiment, target } }: NetworkClassifier,
  openHead?: (module: TextModule) => OwnHead,
): Engine {
  const gru = new FoldedGru(encoder as RecurrentData);
  const heads = target ? [sentiment, target] : [sentiment];
  for (const head of heads) checkHead(head, gru.width);
  const { vocabulary } = gru;
  const own = openHead?.(vocabulary.module);
  const project = gru.projector([...heads.flatMap(rowsOf), ...(own?.rows ?? [])]);
  const allOutputs = heads.map(({ bias }) => new Float64Array(bias.length));
  const outputCount = sum(heads.map(({ bias }) => bias.length));
  const products = new Float64Array(own?.rows.length ?? 0);
  const scores = new Float64Array(labelCountOf(sentiment));
  let index = 0;
  const reading: OpenReading = {
    scores,
    score: undefined,
    tokens: 0,
    words: 0,
    knownWords: 0,
    embedding: undefined,
    isForeign: () => vocabulary.isForeign(index, reading),
  };
  return (texts, options, take) =>
    gru.run(texts, own ? { mentions: options.mentions, embeds: true } : options, (first, count) => {
      let at = project();
      for (index = 0; index < count; index++) {
        const { floats } = vocabulary.module;
        const which = target && options.mentions?.[first + index] ? 1 : 0;
        const head = heads[which];
        const outputs = allOutputs[which];
        for (let i = 0, from = at + which * sentiment.bias.length; i < outputs.length; i++)
          outputs[i] = head.bias[i] + floats[from + i];
        at += outputCount;
        for (let i = 0; i < products.length; i++) products[i] = floats[at++];
        reading.scores = scores;
        reading.score = foldOutputs(head, softmax(outputs), scores);
        reading.embedding = options.embeds ? gru.embeddingOf(index) : undefined;
        vocabulary.count(index, reading);
        own?.finish(reading, products, texts[first + index], index);
        take(reading, first + index);
      }
    });
}
