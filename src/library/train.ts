import { resolveConfiguration, withBase } from "../config/resolve-configuration.js";
import { isRecurrent } from "../encoders/recurrent/data.js";
import { UsageError } from "../errors.js";
import type { ModelData } from "../model/model-file.js";
import { type OwnWords, withOwnWords } from "../model/own-words.js";
import { platform } from "../node/platform.js";
import { type Example, type TrainingExample, withoutRejected } from "../pipeline/example.js";
import { findNetwork } from "../pipeline/networks/base-network.js";
import type { TrainingContext } from "../pipeline/training-context.js";
import { trainModel } from "../training/train.js";
import type { Progress } from "../work.js";
import { loadData, type ModelSource } from "./load.js";

/** The options that say where and how training runs. */
export interface ContextOptions {
  /** The model to continue from, in place of the bundled one. */
  readonly model?: ModelSource;
  /** The model whose encoder is to read the posts, such as "deep". Unlike `model`, it passes on no labels. */
  readonly base?: ModelSource;
  /** Words of your own with their polarities, for the model that training starts from. */
  readonly words?: OwnWords;
  readonly seed?: number;
  /** A folder of outside data (Node). */
  readonly resources?: string;
  /** The most threads to use; by default, one a core (Node). */
  readonly jobs?: number;
  readonly onProgress?: Progress;
}

export interface TrainOptions extends ContextOptions {
  /** A configuration's name, or the configuration itself. */
  readonly config?: string | object;
  /** Changes to the configuration, by dotted path: `{ "learner.C": 0.1 }`. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** Further posts, kept from the classifier while ensemble weights and priorities are fitted on them. */
  readonly dev?: Iterable<Example>;
  /** Labels whose recall is to go up. */
  readonly prioritize?: readonly string[];
  /** The recall to aim at for the prioritized labels. */
  readonly recall?: number;
}

/** Lends a training context to `use`, and ends its threads afterwards. */
export async function withTrainingContext<Result>(
  options: ContextOptions,
  use: (context: TrainingContext) => Promise<Result>,
): Promise<Result> {
  const { seed = 1, onProgress: progress = () => {} } = options;
  if (!Number.isInteger(seed)) throw new UsageError(`The seed must be a whole number, not ${seed}.`);
  if (options.model !== undefined && options.base !== undefined) {
    throw new UsageError("A model that is continued has its base already.\nGive either model or base.");
  }
  let base: Promise<ModelData> | undefined;
  const saved = new Map<string | undefined, ModelData>();
  const resources = {
    ...(await platform.openResources(options.resources)),
    baseModel: () =>
      (base ??= loadData(options.model ?? options.base).then((data) => withOwnWords(data, options.words))),
    async savedModel(source: string | undefined): Promise<ModelData> {
      const data = saved.get(source) ?? (await loadData(source));
      saved.set(source, data);
      return data;
    },
  };
  return platform.withThreads(options.jobs, (threads) =>
    use({ seed, threads, progress, resources, clock: { features: 0 } }),
  );
}

/** The name of the configuration that suits the encoder of the model which training starts from. */
export function defaultFor({ classifier }: Pick<ModelData, "classifier">): string {
  const encoder = findNetwork(classifier)?.encoder;
  return encoder && !isRecurrent(encoder) ? "deep" : "default";
}

export function trainData(
  examples: Iterable<TrainingExample>,
  options: TrainOptions,
): Promise<{ data: ModelData; featureSeconds: number }> {
  const { model, base, words = {}, dev, prioritize, recall } = options;
  const hasBase = model !== undefined || base !== undefined || Object.keys(words).length > 0;
  return withTrainingContext(options, async (context) => {
    const config = options.config ?? (hasBase ? defaultFor(await context.resources.baseModel()) : "default");
    const configuration = resolveConfiguration(config, options.set);
    const job = {
      examples: withoutRejected(examples),
      configuration: hasBase ? withBase(configuration) : configuration,
      dev: dev && [...dev],
      keepsLabels: model !== undefined,
      prioritize,
      recall,
    };
    return { data: await trainModel(job, context), featureSeconds: context.clock.features };
  });
}
