import { UsageError } from "../errors.js";
import { type AsyncModel, batchesOf, type Input, refuseOneText, textOf } from "../model/async-model.js";
import { isBlank } from "../text/blank.js";
import { checkCount } from "../themes/fit-themes.js";
import { type Theme, ThemeTally } from "../themes/tally.js";
import { ThemedModel, themeSample } from "../themes/themed-model.js";
import { openThemes, type SavedThemes, saveThemes } from "../themes/themes-file.js";
import type { Progress } from "../work.js";

export interface ThemeOptions {
  /** The number of themes. By default it is chosen, between 5 and 20. */
  readonly count?: number;
  readonly seed?: number;
  /** A model with embeddings, which also gives the labels. By default it is the deep one. */
  readonly model?: AsyncModel;
  /** The `saved` of an earlier call, whose themes are then given to these texts. */
  readonly from?: SavedThemes;
  readonly onProgress?: Progress;
}

export interface FoundThemes {
  /** The largest first. */
  readonly themes: readonly Theme[];
  /** The texts that fit no theme. */
  readonly other: Theme;
  /** The name of each text's theme, or "other". */
  readonly assignments: readonly string[];
  /** Plain JSON, the same as the file of `senttwi themes --save`. */
  readonly saved: SavedThemes;
}

export async function themesOf(
  inputs: Iterable<Input>,
  options: ThemeOptions,
  loadDeep: () => Promise<AsyncModel>,
): Promise<FoundThemes> {
  const { count, seed = 1, from, onProgress: progress = () => {} } = options;
  refuseOneText(inputs, "findThemes");
  checkCount(count);
  if (from && count !== undefined) throw new UsageError("Saved themes have their number already. Leave out count.");
  const [texts, sample] = [Array.from(inputs, textOf), themeSample(seed)];
  for (const text of texts) if (!isBlank(text)) sample.offer({ text });
  const model = options.model ?? (await loadDeep());
  const models = { model, embedder: model };
  const themed = from
    ? await ThemedModel.open(models, openThemes(from, "from"))
    : await ThemedModel.fit(models, sample.items(), { count, seed, progress });

  const [tally, assignments] = [new ThemeTally(themed.themes, model.labels), [] as string[]];
  for (const batch of batchesOf(texts, 10_000)) {
    for (const [at, prediction] of (await themed.classifyAsync(batch)).entries()) {
      tally.add(batch[at], prediction);
      assignments.push(prediction.theme);
    }
    progress("sorting posts", assignments.length, texts.length);
  }
  return { ...tally.result(), assignments, saved: saveThemes(themed.themes) };
}
