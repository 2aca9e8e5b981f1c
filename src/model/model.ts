import type { Configuration } from "../config/configuration.js";
import { type Engine, type EngineOutput, emptyOutput, type SideBySide } from "../engine.js";
import { labelPositions, neutralIndex } from "../labels.js";
import { argMax, dot, normalise } from "../math/vector.js";
import { checkText } from "../text/check-text.js";
import { mostPosts } from "../text/scanner.js";
import { findMentions, type Target } from "../text/spans/mentions.js";
import type { Span } from "../text/spans/span.js";
import { type AsyncModel, type Input, isWhole, mentionsOf, refuseOneText, textOf } from "./async-model.js";
import { sentencesOf } from "./classify-sentences.js";
import { explain } from "./explain.js";
import { type Card, encodeModel, type ModelData } from "./model-file.js";
import { scoreNamer } from "./named-scores.js";
import type { Explanation, Prediction, SentencePrediction } from "./prediction.js";
import { type Reader, ruledReader, type TextRules, towardTargets } from "./text-rules.js";

/** `Uint8Array<ArrayBuffer>`, which a `Blob` takes, in a spelling that TypeScript before 5.7 reads too. */
type UnsharedBytes = ReturnType<Uint8Array["slice"]>;

/** A longer text gains nothing from being read beside others. */
const longestBeside = 1000;

/** A trained model. It never changes. */
export class Model implements AsyncModel {
  readonly labels: readonly string[];
  readonly textRules: TextRules;
  readonly #data: ModelData;
  readonly #engine: Engine;
  readonly #reader: Reader;
  readonly #sideBySide: SideBySide | undefined;
  readonly #output: EngineOutput;
  readonly #positions: Float64Array | undefined;
  readonly #neutral: number;
  readonly #nameScores: (values: Float64Array) => Record<string, number>;

  /** Use `load` or `train`. */
  constructor(data: ModelData, engine: Engine) {
    this.labels = Object.freeze([...data.labels]);
    this.#data = data;
    this.textRules = Object.freeze({ ...data.textRules });
    this.#engine = towardTargets(engine, this.textRules);
    this.#sideBySide = engine.sideBySide;
    this.#reader = ruledReader(engine, this.textRules, data.labels);
    this.#output = emptyOutput(data.labels.length);
    this.#positions = labelPositions(data.labels);
    this.#neutral = neutralIndex(data.labels);
    this.#nameScores = scoreNamer(data.labels);
  }

  /** The plain data behind a model. */
  static dataOf(model: Model): ModelData {
    return model.#data;
  }

  get card(): Card {
    return structuredClone(this.#data.card);
  }

  get configuration(): Configuration {
    return structuredClone(this.#data.configuration);
  }

  classify(text: string): Prediction {
    return this.#predict(checkText(text));
  }

  classifyMany(texts: Iterable<string>): Prediction[] {
    refuseOneText(texts, "classifyMany");
    return this.#classifyAll(texts, checkText);
  }

  /** The method that every model has, transformers too. This one does its work on the calling thread. */
  async classifyAsync(inputs: Iterable<Input>): Promise<Prediction[]> {
    refuseOneText(inputs, "classifyAsync");
    return this.#classifyAll(inputs, textOf);
  }

  /** The sentiment toward a thing, which may have several spellings; undefined if the text does not name it. */
  classifyTarget(text: string, target: Target): Prediction | undefined {
    const mentions = findMentions(checkText(text), target);
    return mentions.length > 0 ? this.#predict(text, mentions) : undefined;
  }

  /** Each sentence, with its span and its own prediction. */
  classifySentences(text: string): SentencePrediction[] {
    return sentencesOf(checkText(text)).map(({ sentence, plain }) => ({ ...sentence, ...this.#predict(plain) }));
  }

  /** The prediction, with each token's span and contribution. With a target, as for `classifyTarget`. */
  explain(text: string): Explanation;
  explain(text: string, target: Target): Explanation | undefined;
  explain(text: string, target?: Target): Explanation | undefined {
    const mentions = target === undefined ? undefined : findMentions(checkText(text), target);
    if (mentions?.length === 0) return undefined;
    return explain({ text, mentions }, this.textRules, (input) => this.#classifyInput(input));
  }

  #classifyAll<Item extends Input>(inputs: Iterable<Item>, checked: (input: Item) => string): Prediction[] {
    const predictions: Prediction[] = [];
    let texts: string[] = [];
    for (const input of inputs) {
      const text = checked(input);
      const isAlone = text.length > longestBeside || !isWhole(input);
      if (!isAlone) texts.push(text);
      if (!isAlone && texts.length < mostPosts) continue;
      this.#addPredictions(texts, predictions);
      texts = [];
      if (isAlone) predictions.push(this.#classifyInput(input));
    }
    this.#addPredictions(texts, predictions);
    return predictions;
  }

  #addPredictions(texts: readonly string[], predictions: (Prediction | undefined)[]): void {
    const [engine, output, first] = [this.#sideBySide, this.#output, predictions.length];
    if (engine && texts.length > 0) {
      engine.scoreAll(texts);
      for (let index = 0; index < texts.length; index++) {
        engine.recall(index, output);
        const isReadable = this.#reader.accept(texts[index], output);
        predictions.push(isReadable === undefined ? undefined : this.#prediction(isReadable));
      }
    }
    for (let index = 0; index < texts.length; index++) predictions[first + index] ??= this.#predict(texts[index]);
  }

  #classifyInput(input: Input): Prediction {
    const [text, mentions] = [textOf(input), mentionsOf(input)];
    if (typeof input === "string" || !input.isPiece) return this.#predict(text, mentions);
    this.#engine(text, this.#output, mentions);
    return this.#prediction(true);
  }

  #predict(text: string, mentions?: readonly Span[]): Prediction {
    return this.#prediction(this.#reader.read(text, this.#output, mentions));
  }

  /** What the output holds, as a prediction. */
  #prediction(isReadable: boolean): Prediction {
    const output = this.#output;
    const values = output.scores;
    const { labels, classScales } = this.#data;
    if ((output.tokens === 0 || !isReadable) && this.#neutral >= 0) {
      values.fill(0)[this.#neutral] = 1;
      output.rejected = false;
    } else if (classScales) {
      for (let i = 0; i < values.length; i++) values[i] *= classScales[i];
      normalise(values);
    }
    const positions = this.#positions;
    const scores = this.#nameScores(values);
    const label = labels[argMax(values)];
    const coverage = output.words === 0 ? 1 : output.knownWords / output.words;
    const prediction: { -readonly [Key in keyof Prediction]: Prediction[Key] } = positions
      ? { label, score: dot(values, positions), scores, coverage }
      : { label, scores, coverage };
    if (output.rejected || !isReadable) prediction.rejected = true;
    if (!isReadable) prediction.unreadable = true;
    return prediction;
  }

  /** The bytes of a model file. */
  toBytes(): UnsharedBytes {
    return encodeModel(this.#data) as UnsharedBytes;
  }
}
