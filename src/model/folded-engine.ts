// A folded GRU is so quick that copying its vector out of the module would be much of a post's time. So this engine has
// the heads applied where the vectors lie.
import type { EncodeOptions } from "../encoders/encoder.js";
import { isFoldedGru, type RecurrentData } from "../encoders/recurrent/data.js";
import { FoldedGru } from "../encoders/recurrent/runtime/folded-gru.js";
import type { Vocabulary } from "../encoders/recurrent/vocabulary/vocabulary.js";
import { checkHead, foldOutputs, labelCountOf, rowsOf } from "../heads/head.js";
import type { NetworkClassifier } from "../pipeline/classifier.js";
import type { Span } from "../text/spans/span.js";
import type { Engine, GroupReader, Reading } from "./engine.js";

type OpenReading = { -readonly [Key in keyof Reading]: Reading[Key] };

/** A head of the user's labels, on the same pass as the network's own. */
export interface OwnHead {
  /** For each label, its weights for the vector and then the embedding. */
  readonly rows: readonly ArrayLike<number>[];
  /** Replaces the network's scores in the reading of a text in the last group. `products` are those with `rows`. */
  finish(reading: OpenReading, products: Float64Array, index: number, text: string, mentions?: readonly Span[]): void;
}

export const suitsFoldedEngine = ({ encoder, heads }: NetworkClassifier): boolean =>
  isFoldedGru(encoder) && Object.keys(heads).every((name) => name === "sentiment" || name === "target");

export function foldedEngine(
  { encoder, heads: { sentiment, target } }: NetworkClassifier,
  openHead?: (vocabulary: Vocabulary) => OwnHead,
): Engine {
  const gru = new FoldedGru(encoder as RecurrentData);
  for (const head of target ? [sentiment, target] : [sentiment]) checkHead(head, gru.width);
  const { vocabulary } = gru;
  const { module } = vocabulary;
  const own = openHead?.(vocabulary);
  const ofWhole = gru.layer(rowsOf(sentiment), sentiment.bias);
  const ofTarget = target && gru.layer(rowsOf(target), target.bias);
  const ofOwn = own && gru.layer(own.rows);
  const products = new Float64Array(own?.rows.length ?? 0);
  const scores = new Float64Array(labelCountOf(sentiment));
  let group: readonly string[] = [];
  let asked: EncodeOptions = {};
  let start = 0;
  let place = 0;
  const reading: OpenReading = {
    scores,
    score: undefined,
    tokens: 0,
    words: 0,
    knownWords: 0,
    hasSigns: false,
    unreadable: false,
    embedding: undefined,
    isForeign: () => vocabulary.isForeign(place, reading),
  };
  const groups: GroupReader = {
    read(texts, first, options) {
      const end = gru.read(texts, first, options.mentions, own !== undefined || options.embeds === true);
      gru.apply(ofWhole);
      if (ofTarget && options.mentions) gru.apply(ofTarget);
      if (ofOwn) gru.apply(ofOwn);
      group = texts;
      asked = options;
      start = first;
      return end;
    },
    readingAt(index) {
      place = index - start;
      const isToward = target && ofTarget && asked.mentions?.[index];
      const { outputs, count } = isToward ? ofTarget : ofWhole;
      reading.scores = scores;
      reading.score = foldOutputs(isToward ? target : sentiment, module.doubles, scores, outputs + place * count);
      reading.embedding = asked.embeds ? gru.embeddingOf(place) : undefined;
      reading.hasSigns = vocabulary.scanner.hasSigns(place);
      reading.unreadable = false;
      vocabulary.count(place, reading);
      if (!own || !ofOwn) return reading;
      for (let i = 0; i < products.length; i++) products[i] = module.doubles[ofOwn.outputs + place * ofOwn.count + i];
      own.finish(reading, products, place, group[index], asked.mentions?.[index]);
      return reading;
    },
  };
  const engine: Engine = (texts, options, take) => {
    for (let index = 0; index < texts.length; ) {
      for (const end = groups.read(texts, index, options); index < end; index++) take(groups.readingAt(index), index);
    }
  };
  return Object.assign(engine, { groups });
}
