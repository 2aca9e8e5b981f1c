// A model whose predictions also say what each post is about. Each post is encoded once.
import { SenttwiError, UsageError } from "../errors.js";
import { detached, Reservoir } from "../math/reservoir.js";
import { dot } from "../math/vector.js";
import { type AsyncModel, batchesOf, type Input, mentionsOf, textOf } from "../model/async-model.js";
import type { EmbeddedPrediction, Prediction } from "../model/prediction.js";
import type { Progress } from "../work.js";
import { fitThemes, refuseTooFew, wordingOf } from "./fit-themes.js";
import { opinionTexts } from "./opinions.js";
import { type FittedThemes, noTheme, type ThemeOfPost, themeFinder } from "./themes.js";

export interface ThemedPrediction extends Prediction, ThemeOfPost {}

export interface Models {
  /** Gives the labels. */
  readonly model: AsyncModel;
  /** Gives the embeddings. It may be the same. */
  readonly embedder: AsyncModel;
}

export interface Fitting {
  readonly count?: number;
  readonly seed: number;
  /** Whether a post is to shape the themes, by what the embedder says of it. */
  readonly keeps?: (prediction: Prediction) => boolean;
  readonly progress: Progress;
}

/** A second or two of the deep model's work. */
const batchCharacters = 10_000;

/** Draws the posts that themes are fitted on. */
export const themeSample = (seed: number): Reservoir<{ readonly text: string }> =>
  new Reservoir(seed, { posts: 4000, characters: 2_000_000 }, ({ text }) => ({ text: detached(text) }));

async function read(embedder: AsyncModel, inputs: readonly Input[]): Promise<EmbeddedPrediction[]> {
  if (embedder.classifyAndEmbed) return embedder.classifyAndEmbed(inputs);
  throw new UsageError('Themes need a model with embeddings.\nUse await load("deep").');
}

export class ThemedModel implements AsyncModel {
  readonly labels: readonly string[];
  readonly themes: FittedThemes;
  readonly #models: Models;
  readonly #themeOf: ReturnType<typeof themeFinder>;
  /** What the embedder said of the sample. */
  readonly #known: ReadonlyMap<string, EmbeddedPrediction>;
  /** The number of texts that it has embedded. */
  encoded: number;

  private constructor(models: Models, themes: FittedThemes, known: ReadonlyMap<string, EmbeddedPrediction>) {
    [this.labels, this.themes, this.#models, this.#known] = [models.model.labels, themes, models, known];
    this.#themeOf = themeFinder(themes);
    this.encoded = known.size;
  }

  /** Finds the themes of a sample. */
  static async fit(
    models: Models,
    sample: readonly { readonly text: string }[],
    fitting: Fitting,
  ): Promise<ThemedModel> {
    const { count, seed, keeps = () => true, progress } = fitting;
    const texts = [...new Set(sample.map(({ text }) => text))];
    refuseTooFew(sample.length, new Set(texts.map(wordingOf).filter(Boolean)).size, count);
    const known = new Map<string, EmbeddedPrediction>();
    for (const batch of batchesOf(texts, batchCharacters)) {
      (await read(models.embedder, batch)).forEach((prediction, at) => known.set(batch[at], prediction));
      progress("finding themes", known.size, texts.length);
    }
    const posts = sample.flatMap(({ text }) => {
      const prediction = known.get(text) as EmbeddedPrediction;
      return prediction.unreadable || !keeps(prediction) ? [] : [{ ...prediction, text }];
    });
    const embed = async (some: readonly string[]) =>
      (await read(models.embedder, some)).map(({ embedding }) => embedding);
    return new ThemedModel(models, await fitThemes(posts, { count, seed, embed }), known);
  }

  /** Takes themes that were found before, if the same model embedded their posts. */
  static async open(models: Models, themes: FittedThemes): Promise<ThemedModel> {
    const [{ embedding }] = await read(models.embedder, opinionTexts.slice(0, 1));
    if (embedding.length === themes.bare[0].length && dot(embedding, themes.bare[0]) > 0.98) {
      return new ThemedModel(models, themes, new Map());
    }
    throw new SenttwiError("These themes were found with another model.\nFind them anew with this one.");
  }

  async classifyAsync(inputs: Iterable<Input>): Promise<ThemedPrediction[]> {
    const [all, { model, embedder }] = [[...inputs], this.#models];
    const readings = all.map((input) => this.#known.get(textOf(input)));
    // A sampled post was read as a whole, which is not its label toward a target.
    const isDue = (at: number): boolean => !readings[at] || (model === embedder && mentionsOf(all[at]) !== undefined);
    const due = [...all.keys()].filter(isDue);
    const fresh = await read(
      embedder,
      due.map((at) => all[at]),
    );
    fresh.forEach((reading, at) => (readings[due[at]] = reading));
    this.encoded += due.length;
    const labelled = model === embedder ? undefined : await model.classifyAsync(all);
    return (readings as EmbeddedPrediction[]).map(({ embedding, ...own }, at) => {
      const theme = own.unreadable
        ? noTheme
        : this.#themeOf({ text: textOf(all[at]), embedding, language: own.language });
      const { emotions, signals, language } = own;
      return { ...(labelled ? { emotions, signals, language, ...labelled[at] } : own), ...theme };
    });
  }
}
