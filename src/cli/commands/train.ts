import { resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { savedMembers } from "../../config/configuration.js";
import { UsageError } from "../../errors.js";
import { refuseUnwritable, writeWhole } from "../../io/bytes/write-whole.js";
import { distilData } from "../../library/distil.js";
import { loadForRefits } from "../../library/refits.js";
import { type TrainOptions, trainData } from "../../library/train.js";
import { type Card, encodeModel, type ModelData } from "../../model/model-file.js";
import type { ScoredExample, TrainingExample } from "../../pipeline/example.js";
import {
  addInputOptions,
  type InputExample,
  type InputOptions,
  readExamples,
  refuseOverwritingInput,
} from "../input.js";
import { refuseLosingLabels } from "../keep-labels.js";
import {
  addConfigurationOptions,
  type ConfigurationOptions,
  parseSettings,
  readConfiguration,
} from "../options/configuration.js";
import { allRowsOption, type DrawnPartOptions, partFor } from "../options/drawn-part.js";
import {
  bitsOption,
  type ModelOptions,
  modelFiles,
  modelOption,
  modelTitle,
  readOwnWords,
  wordsOption,
} from "../options/model.js";
import {
  collect,
  examples,
  filesArgument,
  jobsOption,
  jsonOption,
  resourcesOption,
  seedOption,
} from "../options/options.js";
import { targetColumnOption, targetOption } from "../options/targets.js";
import { readScoredPosts } from "../scored-posts.js";
import { describeDistillation } from "../terminal/distillation.js";
import { describeLabelChanges } from "../terminal/label-changes.js";
import { describePriorities } from "../terminal/priorities.js";
import { withProgress } from "../terminal/progress.js";
import { note, printJson, table } from "../terminal/terminal.js";
import { describeQuality } from "../train-quality.js";

interface Options extends InputOptions, DrawnPartOptions, ConfigurationOptions, ModelOptions {
  readonly out: string;
  readonly scores?: boolean;
  readonly base?: string;
  readonly dev?: readonly string[];
  readonly prioritize?: readonly string[];
  readonly recall?: number;
  readonly seed: number;
  readonly jobs?: number;
  readonly resources?: string;
  readonly json?: boolean;
}

function parseRecall(value: string): number {
  if (Number(value) > 0 && Number(value) < 1) return Number(value);
  throw new InvalidArgumentError("Give a fraction between 0 and 1, such as 0.9.");
}

const parseLabels = (value: string, earlier: readonly string[] = []): string[] => [...earlier, ...value.split(",")];

export const command: Command = addInputOptions(
  addConfigurationOptions(new Command("train"))
    .description("fit a model on labelled posts")
    .addArgument(filesArgument("labelled posts"))
    .requiredOption("--out <file>", "the model file to write")
    .addOption(modelOption("the model to continue from (default: the bundled model)"))
    .addOption(
      new Option("--scores", "learn from p_<label> columns, or a scores field, in place of labels").conflicts([
        "target",
        "targetColumn",
      ]),
    )
    .addOption(
      new Option(
        "--base <encoder>",
        "what reads the posts: deep, or a sentence encoder as hf:OWNER/NAME or a folder (default: the bundled model)",
      ).conflicts("model"),
    )
    .addOption(bitsOption())
    .option("--dev <file>", "posts to hold out while weights and priorities are fitted; may be repeated", collect)
    .option("--prioritize <labels>", "labels whose recall is to go up, with commas between them", parseLabels)
    .option("--recall <fraction>", "the recall to aim at for those labels", parseRecall)
    .addOption(allRowsOption())
    .addOption(targetOption("the labels are toward this thing"))
    .addOption(targetColumnOption())
    .addOption(wordsOption())
    .addOption(seedOption())
    .addOption(jobsOption())
    .addOption(resourcesOption())
    .addOption(jsonOption()),
)
  .addHelpText(
    "after",
    examples(
      "senttwi train labelled.csv --out mine.senttwi",
      "senttwi train tickets.csv --prioritize complaint --recall 0.9 --out triage.senttwi",
      "senttwi train more.csv --model mine.senttwi --words sick=positive --out newer.senttwi",
      "senttwi train scored.jsonl --scores --out mine.senttwi",
      "senttwi train few.csv --base deep --out topics.senttwi",
      "senttwi train few.csv --base hf:Xenova/all-MiniLM-L6-v2 --out topics.senttwi",
      "senttwi train labelled.csv --config logistic --set learner.C=3 --out small.senttwi",
    ),
  )
  .action(train);

/** A model file, and what there is to say of it. */
interface Trained {
  readonly bytes: Uint8Array;
  readonly labels: readonly string[];
  readonly card: Partial<Pick<Card, "counts" | "priorities" | "distillation">>;
  readonly featureSeconds?: number;
}

/** After a longer fit, `train` does not cross-validate unasked. */
const patientSeconds = 20;

const isOwnModel = (base: string): boolean => ["deep", "bundled"].includes(base) || base.endsWith(".senttwi");

async function fit(posts: TrainingExample[], { base, bits, scores }: Options, options: TrainOptions): Promise<Trained> {
  if (base !== undefined && !isOwnModel(base)) {
    const unused = (["config", "dev", "prioritize", "recall"] as const).find((name) => options[name] !== undefined);
    if (unused || Object.keys(options.words ?? {}).length > 0) {
      throw new UsageError(
        `--${unused ?? "words"} cannot be used with --base ${base}.\nLeave it out, or use --base deep.`,
      );
    }
    const { trainOnEncoder } = await import("../../transformers/train-on-encoder.js");
    // Without hf: in front, nothing is downloaded.
    const model = await trainOnEncoder(posts, {
      ...options,
      bits,
      base: base.startsWith("hf:") ? base : resolve(base),
    });
    return { bytes: model.toBytes(), labels: model.labels, card: model.card };
  }
  const saved = (data: ModelData): Trained => ({ bytes: encodeModel(data), labels: data.labels, card: data.card });
  const copiesTeacher = scores && !options.dev && !options.prioritize && !options.recall;
  if (copiesTeacher) return saved(await distilData(posts as ScoredExample[], options));
  const { data, featureSeconds } = await trainData(posts, options);
  return { ...saved(data), featureSeconds };
}

async function train(files: readonly string[], options: Options): Promise<void> {
  const { out, dev: devFiles = [], model, prioritize, recall, seed, jobs, resources } = options;
  const resolved = await readConfiguration(options);
  refuseOverwritingInput(out, [
    ...files,
    ...devFiles,
    options.config,
    options.base,
    ...savedMembers(resolved),
    ...modelFiles(options),
  ]);
  await refuseUnwritable(out);
  await refuseLosingLabels(out);
  const words = await readOwnWords(options.words);
  // Where no configuration is named, each way of fitting has its own default.
  const configured = options.config === undefined ? { set: parseSettings(options.set) } : { config: resolved };

  const base = options.base === "bundled" ? undefined : options.base;

  const start = performance.now();
  const posts = options.scores
    ? await readScoredPosts(files, options)
    : partFor("training", await readExamples(files, options), options);
  const dev = devFiles.length > 0 ? await readExamples(devFiles, options) : undefined;
  const read = (performance.now() - start) / 1000;
  const origin = base === undefined || isOwnModel(base) ? await loadForRefits(model ?? base) : undefined;
  const sources = { model: model ? origin?.model : undefined, base: base ? origin?.model : undefined };
  const training = { ...configured, ...sources, dev, words, prioritize, recall, seed, jobs, resources };
  const {
    bytes,
    labels,
    card,
    featureSeconds: features = 0,
  } = await withProgress((onProgress) => fit(posts, options, { ...training, onProgress }));
  const total = (performance.now() - start) / 1000;
  await writeWhole(out, bytes);

  const { counts = [], priorities, distillation } = card;
  if (model && origin) describeLabelChanges(model, origin.model.labels, { labels, counts }).forEach(note);
  const seconds = { read, features, fit: Math.max(0, total - read - features) };
  if (options.json) return printJson({ count: posts.length, labels, seconds, priorities, ...distillation });
  note(table([["label", "posts"], ...labels.map((label, index) => [label, String(counts[index])])]));
  if (priorities) note(`\n${describePriorities(priorities)}`);
  if (distillation) note(`\n${describeDistillation(distillation)}`);
  note(`\nWrote ${out} (${Math.ceil(bytes.length / 1000).toLocaleString("en")} kB) in ${total.toFixed(1)} s.`);
  if (!origin || options.scores) return;
  if (total - read > patientSeconds && !origin.isDeep) return note("To see how good it is, use senttwi evaluate.");
  const title = modelTitle({ model: model ?? base });
  note(
    `\n${await describeQuality({ posts: posts as InputExample[], labels, options: training, start: { ...origin, title } })}`,
  );
}
