import { Command, InvalidArgumentError } from "commander";
import { savedMembers } from "../../config/configuration.js";
import { refuseUnwritable, writeWhole } from "../../io/bytes/write-whole.js";
import { trainData } from "../../library/train.js";
import { encodeModel } from "../../model/model-file.js";
import { addInputOptions, type InputOptions, readExamples, refuseOverwritingInput } from "../input.js";
import { addConfigurationOptions, type ConfigurationOptions, readConfiguration } from "../options/configuration.js";
import { type ModelOptions, modelFiles, modelOption, readOwnWords, wordsOption } from "../options/model.js";
import {
  collect,
  examples,
  filesArgument,
  jobsOption,
  jsonOption,
  resourcesOption,
  seedOption,
} from "../options/options.js";
import { describePriorities } from "../terminal/priorities.js";
import { withProgress } from "../terminal/progress.js";
import { note, printJson, table } from "../terminal/terminal.js";

interface Options extends InputOptions, ConfigurationOptions, ModelOptions {
  readonly out: string;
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
    .option("--dev <file>", "posts to hold out while weights and priorities are fitted; may be repeated", collect)
    .option("--prioritize <labels>", "labels whose recall is to go up, with commas between them", parseLabels)
    .option("--recall <fraction>", "the recall to aim at for those labels", parseRecall)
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
      "senttwi train labelled.csv --config logistic --set learner.C=3 --out small.senttwi",
    ),
  )
  .action(train);

async function train(files: readonly string[], options: Options): Promise<void> {
  const { out, dev: devFiles = [], model, prioritize, recall, seed, jobs, resources } = options;
  const config = await readConfiguration(options);
  refuseOverwritingInput(out, [...files, ...devFiles, options.config, ...savedMembers(config), ...modelFiles(options)]);
  await refuseUnwritable(out);
  const words = await readOwnWords(options.words);

  const start = performance.now();
  const posts = await readExamples(files, options);
  const dev = devFiles.length > 0 ? await readExamples(devFiles, options) : undefined;
  const read = (performance.now() - start) / 1000;
  const { data, featureSeconds: features } = await withProgress((onProgress) =>
    trainData(posts, { config, dev, model, words, prioritize, recall, seed, jobs, resources, onProgress }),
  );
  const total = (performance.now() - start) / 1000;
  const bytes = encodeModel(data);
  await writeWhole(out, bytes);

  const { labels, card } = data;
  const seconds = { read, features, fit: Math.max(0, total - read - features) };
  if (options.json) return printJson({ count: posts.length, labels, seconds, priorities: card.priorities });
  note(table([["label", "posts"], ...labels.map((label, index) => [label, String(card.counts[index])])]));
  if (card.priorities) note(`\n${describePriorities(card.priorities)}`);
  note(`\nWrote ${out} (${Math.ceil(bytes.length / 1000).toLocaleString("en")} kB) in ${total.toFixed(1)} s.`);
}
