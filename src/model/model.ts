import type { Configuration } from "../config/configuration.js";
import type { EncodeOptions } from "../encoders/encoder.js";
import { UsageError } from "../errors.js";
import { checkText } from "../text/check-text.js";
import { findMentions, type Target } from "../text/spans/mentions.js";
import { type AsyncModel, type Input, mentionsOf, refuseOneText, textOf } from "./async-model.js";
import { sentencesOf } from "./classify-sentences.js";
import type { Engine, GroupReader, Reading } from "./engine.js";
import { planExplanation } from "./explain.js";
import { type Card, encodeModel, type ModelData } from "./model-file.js";
import type { EmbeddedPrediction, Explanation, Prediction, SentencePrediction } from "./prediction.js";
import { type Predictor, predictor } from "./predictor.js";
import { isFinal, ruledEngine, type TextRules, towardTargets } from "./text-rules.js";

/** `Uint8Array<ArrayBuffer>`, which a `Blob` takes, in a spelling that TypeScript before 5.7 reads too. */
type UnsharedBytes = ReturnType<Uint8Array["slice"]>;

/** A list is read so many texts at a time, so that what an engine makes on the way stays small. */
const batchSize = 256;

/** To a longer text some rule nearly always applies. */
const isUsual = (text: string): boolean => text.length <= 400;
const unlessLong = (text: string): string => (isUsual(text) ? text : "");
const asWhole: EncodeOptions = {};

const isPiece = (input: Input): boolean => typeof input === "object" && input?.isPiece === true;

const asksForWhole = (input: Input): boolean =>
  typeof input !== "object" || (input?.target === undefined && !input?.mentions && !input?.isPiece);

function withEmbedding(prediction: Prediction, { embedding }: Reading): EmbeddedPrediction {
  if (embedding?.length) return { ...prediction, embedding };
  throw new UsageError('This model has no embeddings.\nUse one that has: await load("deep").');
}

/** A trained model. It never changes. */
export class Model implements AsyncModel {
  readonly labels: readonly string[];
  readonly textRules: TextRules;
  readonly #data: ModelData;
  readonly #ruled: Engine;
  readonly #unruled: Engine;
  readonly #groups: GroupReader | undefined;
  readonly #prediction: Predictor;

  /** Use `load` or `train`. */
  constructor(data: ModelData, engine: Engine) {
    this.labels = Object.freeze([...data.labels]);
    this.#data = data;
    this.textRules = Object.freeze({ ...data.textRules });
    this.#ruled = ruledEngine(engine, this.textRules, data.labels);
    this.#unruled = towardTargets(engine, this.textRules);
    this.#groups = engine.groups;
    this.#prediction = predictor(this.labels, data.classScales);
  }

  /** The plain data behind a model. */
  static dataOf(model: Model): ModelData {
    return model.#data;
  }

  get card(): Card {
    return structuredClone(this.#data.card);
  }

  get configuration(): Configuration | undefined {
    return structuredClone(this.#data.configuration);
  }

  classify(text: string): Prediction {
    return this.#classifyTexts([checkText(text)])[0];
  }

  classifyMany(texts: Iterable<string>): Prediction[] {
    refuseOneText(texts, "classifyMany");
    return this.#classifyTexts([...texts].map(checkText));
  }

  /** The method that every model has, transformers too. This one does its work on the calling thread. */
  async classifyAsync(inputs: Iterable<Input>): Promise<Prediction[]> {
    refuseOneText(inputs, "classifyAsync");
    const all = [...inputs];
    return all.every(asksForWhole) ? this.#classifyTexts(all.map(textOf)) : this.#classifyAll(all);
  }

  /** The same predictions, each with its text's embedding from the same pass. */
  async classifyAndEmbed(inputs: Iterable<Input>): Promise<EmbeddedPrediction[]> {
    refuseOneText(inputs, "classifyAndEmbed");
    return this.#classifyAll([...inputs], true) as EmbeddedPrediction[];
  }

  /** What a text is about, as a vector of length 1. Texts of like meaning have a large dot product. */
  embed(text: string): Float32Array {
    return (this.#predict([checkText(text)], { embeds: true })[0] as EmbeddedPrediction).embedding;
  }

  /** The sentiment toward a thing, which may have several spellings; undefined if the text does not name it. */
  classifyTarget(text: string, target: Target): Prediction | undefined {
    const mentions = findMentions(checkText(text), target);
    return mentions.length > 0 ? this.#predict([text], { mentions: [mentions] })[0] : undefined;
  }

  /** Each sentence, with its span and its own prediction. */
  classifySentences(text: string): SentencePrediction[] {
    const sentences = sentencesOf(checkText(text));
    const predictions = this.#classifyTexts(sentences.map(({ plain }) => plain));
    return sentences.map(({ sentence }, index) => ({ ...sentence, ...predictions[index] }));
  }

  /** The prediction, with each token's span and contribution. With a target, as for `classifyTarget`. */
  explain(text: string): Explanation;
  explain(text: string, target: Target): Explanation | undefined;
  explain(text: string, target?: Target): Explanation | undefined {
    const mentions = target === undefined ? undefined : findMentions(checkText(text), target);
    if (mentions?.length === 0) return undefined;
    const input = { text, mentions };
    const [pieces, explain] = planExplanation(input, this.#classifyAll([input])[0], this.textRules);
    return explain(this.#classifyAll(pieces));
  }

  #classifyAll(inputs: readonly Input[], embeds = false): Prediction[] {
    const predictions: Prediction[] = [];
    for (let first = 0, end = 0; first < inputs.length; first = end) {
      const arePieces = isPiece(inputs[first]);
      while (end < inputs.length && end < first + batchSize && isPiece(inputs[end]) === arePieces) end++;
      const batch = inputs.slice(first, end);
      const [texts, named] = [batch.map(textOf), batch.map(mentionsOf)];
      const mentions = named.some(Boolean) ? named : undefined;
      predictions.push(...this.#predict(texts, { mentions, embeds }, arePieces ? this.#unruled : this.#ruled));
    }
    return predictions;
  }

  /** A quick engine reads the texts as they stand, and only those to which a rule applies take the way of the rules. */
  #classifyTexts(texts: readonly string[]): Prediction[] {
    const groups = this.#groups;
    if (!groups) return this.#classifyAll(texts);
    const predictions = Array<Prediction>(texts.length);
    const usual = texts.every(isUsual) ? texts : texts.map(unlessLong);
    let ruled: number[] | undefined;
    for (let index = 0; index < texts.length; ) {
      for (const end = groups.read(usual, index, asWhole); index < end; index++) {
        const text = texts[index];
        const reading = groups.readingAt(index);
        if (isUsual(text) && isFinal(reading, text, this.textRules)) predictions[index] = this.#prediction(reading);
        else (ruled ??= []).push(index);
      }
    }
    if (ruled) this.#fillIn(predictions, texts, ruled);
    return predictions;
  }

  #fillIn(predictions: Prediction[], texts: readonly string[], indices: readonly number[]): void {
    this.#classifyAll(indices.map((index) => texts[index])).forEach((each, at) => (predictions[indices[at]] = each));
  }

  #predict(texts: readonly string[], options: EncodeOptions, engine: Engine = this.#ruled): Prediction[] {
    const predictions = Array<Prediction>(texts.length);
    engine(texts, options, (reading, index) => {
      const prediction = this.#prediction(reading);
      predictions[index] = options.embeds ? withEmbedding(prediction, reading) : prediction;
    });
    return predictions;
  }

  /** The bytes of a model file. */
  toBytes(): UnsharedBytes {
    return encodeModel(this.#data) as UnsharedBytes;
  }
}
