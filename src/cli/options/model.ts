import { availableParallelism, totalmem } from "node:os";
import { basename } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { NeedsTransformerError, quote, UsageError } from "../../errors.js";
import { load } from "../../library/library.js";
import type { AsyncModel } from "../../model/async-model.js";
import { engineFor } from "../../model/choose-engine.js";
import { defaultBelow, withFallback } from "../../model/fallback.js";
import type { OwnWords } from "../../model/own-words.js";
import { Model } from "../../node/platform.js";
import { lastingWorkers } from "../../node/threads/pool.js";
import { encodersIn } from "../../pipeline/networks/base-network.js";
import type { Transformer } from "../../transformers/transformer.js";
import { withProgress } from "../terminal/progress.js";
import { note } from "../terminal/terminal.js";
import { ThreadedModel } from "../threads/threaded-model.js";
import { HandOver } from "./hand-over.js";
import { collect } from "./options.js";

/** The options that say how a transformer is opened. */
export interface TransformerOptions {
  readonly modelLabels?: readonly string[];
  readonly bits?: 8 | 32;
  readonly jobs?: number;
}

/** The options that say which model a command runs. */
export interface ModelOptions extends TransformerOptions {
  readonly model?: string;
  readonly words?: readonly string[];
  readonly fallback?: string;
  readonly below?: number;
  /** Set by a server, whose own thread must stay free while a slow model works. */
  readonly isServing?: boolean;
}

export const modelKinds = "bundled, deep, a model file, a transformer's folder, or hf:OWNER/NAME";

export const modelOption = (
  help = `${modelKinds} (default: bundled, and deep for the posts that are not in English)`,
): Option => new Option("--model <model>", help);

function parseBits(value: string): number {
  if (value === "8" || value === "32") return Number(value);
  throw new InvalidArgumentError("Give 8 or 32.");
}

function parseBelow(value: string): number {
  if (value.trim() !== "" && Number(value) >= 0 && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError("Give a score from 0 to 1, such as 0.7.");
}

export const bitsOption = (): Option =>
  new Option("--bits <8|32>", "the size of a transformer's weights (default: 8, if it has them)").argParser(parseBits);

export function addTransformerOptions(command: Command): Command {
  const labels = new Option("--model-labels <a,b>", "names for a transformer's labels, in its own order");
  return command
    .addOption(labels.argParser((value) => value.split(",")).helpGroup("Transformers:"))
    .addOption(bitsOption().helpGroup("Transformers:"));
}

/** All that `openModel` reads, besides `--model` and `--words`. */
export function addFallbackOptions(command: Command): Command {
  const fallback = new Option(
    "--fallback <model>",
    "a better model, such as deep, for the posts that the first is unsure of",
  );
  const below = new Option(
    "--below <score>",
    `send on posts whose best score is under this (default: ${defaultBelow})`,
  );
  command.addOption(fallback.helpGroup("Transformers:"));
  return addTransformerOptions(command.addOption(below.argParser(parseBelow).helpGroup("Transformers:")));
}

/** Every command that runs a model gets it here. */
export async function openModel(options: ModelOptions): Promise<AsyncModel> {
  const { model = "bundled", fallback, below, words, ...rest } = options;
  if (fallback === undefined && below !== undefined) {
    throw new UsageError("--below says which posts go to a fallback.\nName one with --fallback.");
  }
  const first = await openOneModel(model, { ...rest, words });
  if (fallback === undefined) {
    if (options.model !== undefined) return first;
    return new HandOver(first as Model, () => {
      note(
        "Posts that are not in English go to the deep model, which is much slower. To skip them, add --model bundled.",
      );
      return openOneModel("deep", rest);
    });
  }
  const [own, other] = [publicName(model), publicName(fallback)];
  const names = [own, other === own ? `${other} (fallback)` : other] as const;
  return withFallback(first, await openOneModel(fallback, rest), { below, names });
}

/** One of our own models, or else a transformer. */
export async function openOneModel(source: string, options: ModelOptions): Promise<Model | Transformer> {
  const { words, modelLabels: labels, bits, jobs } = options;
  try {
    const own = await readOwnWords(words);
    return await onThreads(await withProgress((onProgress) => load(source, { words: own, onProgress })), options);
  } catch (error) {
    if (!(error instanceof NeedsTransformerError)) throw error;
    if (words) throw new UsageError(`--words cannot change the transformer ${source}.\nLeave it out.`);
    const { loadTransformer } = await import("../../transformers/load.js");
    return withProgress((onProgress) => loadTransformer(source, { labels, bits, jobs, onProgress }));
  }
}

/** Each thread holds the deep model's layers, so unasked there are at most 8, and one for each half gigabyte. */
function deepThreads(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.min(availableParallelism(), 8, Math.ceil(memory / 2 ** 29));
}

/** The deep model reads about so much in the time that its threads take to start. */
const charactersAlone = 4096;

/** Whether a model is the deep one, or was trained on it. */
export const isOnDeep = (model: AsyncModel): boolean =>
  model instanceof Model && encodersIn(Model.dataOf(model).classifier).some(({ type }) => type === "transformer");

/** A model that is slow enough to gain by sending a few posts at a time to other threads does so. */
async function onThreads(model: Model, { jobs, isServing }: ModelOptions): Promise<Model> {
  const data = Model.dataOf(model);
  const count = jobs ?? deepThreads();
  if (!isOnDeep(model) || (count === 1 && !isServing)) return model;
  const alone = jobs === undefined && !isServing ? charactersAlone : 0;
  return new ThreadedModel(data, await engineFor(data), lastingWorkers(count), alone);
}

/** What results call a model. They are passed on, so it leaves out folders, and a URL's password and query. */
function publicName(source: string): string {
  return source.startsWith("hf:") ? source : basename(source.replace(/^(https?:[^?#]*).*/i, "$1"));
}

const isOwnModel = (source: string | undefined): boolean => source === "bundled" || source === "deep";

/** What a page calls the model of these options. */
export function modelTitle({ model, fallback }: ModelOptions): string {
  const titleOf = (source: string): string => (isOwnModel(source) ? `the ${source} model` : publicName(source));
  const first = titleOf(model ?? "bundled");
  return fallback === undefined ? first : `${first}, with ${titleOf(fallback)} as its fallback`;
}

export const wordsOption = (): Option =>
  new Option(
    "--words <word=polarity|file>",
    "your own words, as sick=positive or a lexicon file; may be repeated",
  ).argParser(collect);

/** The words that `--words` gives. */
export async function readOwnWords(values: readonly string[] = []): Promise<OwnWords> {
  const entries: [string, string | number][] = [];
  for (const value of values) {
    const [, word, polarity] = /^(.+)=([^=]*)$/.exec(value) ?? [];
    if (word !== undefined) {
      entries.push([word, polarity]);
    } else if (/[./\\]/.test(value)) {
      const { terms, scores } = await (await import("../../resources/open.js")).openResources().lexiconFile(value);
      terms.forEach((term, index) => entries.push([term, Math.sign(scores[index])]));
    } else {
      throw new UsageError(`--words ${quote(value)} is neither word=polarity, as in sick=positive, nor a file.`);
    }
  }
  return Object.fromEntries(entries);
}

/** The files that these options read, which no output may overwrite. */
export function modelFiles({ model, fallback, words = [] }: ModelOptions): (string | undefined)[] {
  return [
    ...[model, fallback].filter((source) => !isOwnModel(source)),
    ...words.filter((value) => !value.includes("=")),
  ];
}
