import type { Configuration } from "../config/configuration.js";
import { UsageError } from "../errors.js";
import { labelPositions, neutralIndex } from "../labels.js";
import { argMax, dot, normalise } from "../math/vector.js";
import { checkText } from "./check-text.js";
import { type Engine, emptyReading, type Reading } from "./engine.js";
import { explain } from "./explain.js";
import { type Card, encodeModel, type ModelData } from "./model-file.js";
import { scoreNamer } from "./named-scores.js";
import type { Explanation, Prediction } from "./prediction.js";

/** A trained model. It never changes. */
export class Model {
  readonly labels: readonly string[];
  readonly #data: ModelData;
  readonly #engine: Engine;
  readonly #reading: Reading;
  readonly #positions: Float64Array | undefined;
  readonly #neutral: number;
  readonly #nameScores: (values: Float64Array) => Record<string, number>;

  /** Use `load` or `train`. */
  constructor(data: ModelData, engine: Engine) {
    this.labels = Object.freeze([...data.labels]);
    this.#data = data;
    this.#engine = engine;
    this.#reading = emptyReading(data.labels.length);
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
    const reading = this.#reading;
    const values = reading.scores;
    const { labels, classScales } = this.#data;
    this.#engine(checkText(text), reading);
    if (reading.tokens === 0 && this.#neutral >= 0) {
      values.fill(0)[this.#neutral] = 1;
      reading.rejected = false;
    } else if (classScales) {
      for (let i = 0; i < values.length; i++) values[i] *= classScales[i];
      normalise(values);
    }
    const positions = this.#positions;
    const scores = this.#nameScores(values);
    const label = labels[argMax(values)];
    const coverage = reading.words === 0 ? 1 : reading.knownWords / reading.words;
    const prediction = positions
      ? { label, score: dot(values, positions), scores, coverage }
      : { label, scores, coverage };
    return reading.rejected ? { ...prediction, rejected: true } : prediction;
  }

  classifyMany(texts: Iterable<string>): Prediction[] {
    if (typeof texts === "string") throw new UsageError("classifyMany takes a list of texts. For one, use classify.");
    return Array.from(texts, (text) => this.classify(text));
  }

  /** The prediction, with each token's span and contribution. */
  explain(text: string): Explanation {
    return explain(text, (passage) => this.classify(passage));
  }

  /** The bytes of a model file. */
  toBytes(): Uint8Array {
    return encodeModel(this.#data);
  }
}
