// The bundled model without a promise. It is read at the first call, and imports nothing that other models need.

import { foldedEngine } from "../model/folded-engine.js";
import { Model } from "../model/model.js";
import { decodeModel, type ModelData } from "../model/model-file.js";
import { withOwnWords } from "../model/own-words.js";
import type { Explanation, Prediction, SentencePrediction } from "../model/prediction.js";
import { englishBytes } from "../node/english-bytes.js";
import type { NetworkClassifier } from "../pipeline/classifier.js";
import type { Target } from "../text/spans/mentions.js";

export type Label = "negative" | "neutral" | "positive";

/** These labels have an order, so there is always a `score`. */
type Scored<Result> = Result & { readonly score: number };

export interface EnglishModel {
  readonly classify: (text: string) => Scored<Prediction<Label>>;
  readonly classifyMany: (texts: Iterable<string>) => Scored<Prediction<Label>>[];
  /** Each sentence, with its span and its own prediction. */
  readonly classifySentences: (text: string) => Scored<SentencePrediction<Label>>[];
  /** The sentiment toward a thing, which may have several spellings; undefined if the text does not name it. */
  readonly classifyTarget: (text: string, target: Target) => Scored<Prediction<Label>> | undefined;
  /** The prediction, with each token's span and contribution. */
  readonly explain: (text: string) => Scored<Explanation<Label>>;
}

let bundled: ModelData | undefined;

/** The same functions, with words of your own and their polarities: `{ sick: "positive", meh: -1 }`. */
export function withWords(words: Readonly<Record<string, string | number>>): EnglishModel {
  let opened: Model | undefined;
  function open(): Model {
    const data = withOwnWords((bundled ??= decodeModel(englishBytes(), "The bundled model", true)), words);
    return new Model(data, foldedEngine(data.classifier as NetworkClassifier));
  }
  const model = (): Model => (opened ??= open());
  // Each takes no more than it names, so that it can be given to `map`.
  return {
    classify: (text) => model().classify(text),
    classifyMany: (texts) => model().classifyMany(texts),
    classifySentences: (text) => model().classifySentences(text),
    classifyTarget: (text, target) => model().classifyTarget(text, target),
    explain: (text) => model().explain(text),
  } as EnglishModel;
}

export const { classify, classifyMany, classifySentences, classifyTarget, explain }: EnglishModel = withWords({});
