import type { Input } from "../model/async-model.js";
import { engineFor } from "../model/choose-engine.js";
import { withOwnWords } from "../model/own-words.js";
import { Model } from "../node/platform.js";
import type { ScoredExample, TrainingExample } from "../pipeline/example.js";
import type { DistilOptions } from "./distil.js";
import { type LoadOptions, loadData, type ModelSource } from "./load.js";
import type { FoundThemes, ThemeOptions } from "./themes.js";
import type { TrainOptions } from "./train.js";

/** Loads the bundled model, the one called "deep", or one from a path (Node), a URL, bytes or a `File`. */
export async function load(source?: ModelSource, { words, onProgress }: LoadOptions = {}): Promise<Model> {
  const data = withOwnWords(await loadData(source, onProgress), words);
  return new Model(data, await engineFor(data));
}

/** Fits a new model on posts with labels or scores. The code for that is loaded only now. */
export async function train(examples: Iterable<TrainingExample>, options: TrainOptions = {}): Promise<Model> {
  const { trainData } = await import("./train.js");
  const { data } = await trainData(examples, options);
  return new Model(data, await engineFor(data));
}

/** Has a teacher score the posts, and fits a small model on its scores. A post may bring its own `scores`. */
export async function distil(posts: Iterable<Input | ScoredExample>, options: DistilOptions = {}): Promise<Model> {
  const data = await (await import("./distil.js")).distilData(posts, options);
  return new Model(data, await engineFor(data));
}

/** Groups texts by what they are about, with no labels, and names the groups. */
export async function findThemes(texts: Iterable<Input>, options: ThemeOptions = {}): Promise<FoundThemes> {
  const { onProgress } = options;
  return (await import("./themes.js")).themesOf(texts, options, () => load("deep", { onProgress }));
}
