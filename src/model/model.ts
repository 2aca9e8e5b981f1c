import type { Configuration } from "../config/configuration.js";
import { type Engine, type EngineOutput, emptyOutput } from "../engine.js";
import { labelPositions, neutralIndex } from "../labels.js";
import { argMax, dot, normalise } from "../math/vector.js";
import { checkText } from "../text/check-text.js";
import { type AsyncModel, type Input, refuseOneText, textOf } from "./async-model.js";
import { explain } from "./explain.js";
import { type Card, encodeModel, type ModelData } from "./model-file.js";
import { scoreNamer } from "./named-scores.js";
import type { Explanation, Prediction } from "./prediction.js";

/** A trained model. It never changes. */
export class Model implements AsyncModel {
  readonly labels: readonly string[];
  readonly #data: ModelData;
  readonly #engine: Engine;
  readonly #output: EngineOutput;
  readonly #positions: Float64Array | undefined;
  readonly #neutral: number;
  readonly #nameScores: (values: Float64Array) => Record<string, number>;

  /** Use `load` or `train`. */
  constructor(data: ModelData, engine: Engine) {
    this.labels = Object.freeze([...data.labels]);
    this.#data = data;
    this.#engine = engine;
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
    const output = this.#output;
    const values = output.scores;
    const { labels, classScales } = this.#data;
    this.#engine(checkText(text), output);
    if (output.tokens === 0 && this.#neutral >= 0) {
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
    const prediction = positions
      ? { label, score: dot(values, positions), scores, coverage }
      : { label, scores, coverage };
    return output.rejected ? { ...prediction, rejected: true } : prediction;
  }

  classifyMany(texts: Iterable<string>): Prediction[] {
    refuseOneText(texts, "classifyMany");
    return Array.from(texts, (text) => this.classify(text));
  }

  /** The method that every model has, transformers too. This one does its work on the calling thread. */
  async classifyAsync(inputs: Iterable<Input>): Promise<Prediction[]> {
    refuseOneText(inputs, "classifyAsync");
    return Array.from(inputs, (input) => this.classify(textOf(input)));
  }

  /** The prediction, with each token's span and contribution. */
  explain(text: string): Explanation {
    return explain(checkText(text), (texts) => this.classifyMany(texts));
  }

  /** The bytes of a model file. */
  toBytes(): Uint8Array {
    return encodeModel(this.#data);
  }
}
