import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../../errors.js";
import { type Corpus, figuresOf, ownCorpus, type Replicate } from "../../experiments/replicate/figures.js";
import type { AblationSize } from "../../experiments/replicate/senttwi-ablation.js";
import { thesisResults } from "../../experiments/replicate/senttwi-results.js";
import { withTrainingContext } from "../../library/train.js";
import { seedsFrom } from "../../metrics/spread.js";
import { labelledSet } from "../../pipeline/labelled-set.js";
import { noteCopies } from "../evaluation/held-out.js";
import { addInputOptions, type InputOptions, inputPaths, readExamples } from "../input.js";
import { seedsOption } from "../options/fitting-options.js";
import {
  collect,
  examples,
  jobsOption,
  jsonOption,
  resourcesOption,
  seedOption,
  wholeNumber,
} from "../options/options.js";
import { seedsRemark } from "../terminal/measure-text.js";
import { paperTables } from "../terminal/paper-tables.js";
import { type TableStyle, tableStyleOption } from "../terminal/result-table.js";
import { print, printJson } from "../terminal/terminal.js";
import type { FitterOptions } from "../threads/fitter.js";
import { withResumableFits } from "../threads/resumable-fits.js";

interface Options extends InputOptions, AblationSize, FitterOptions {
  readonly test?: readonly string[];
  readonly dev?: readonly string[];
  readonly prioritize?: readonly string[];
  readonly ablation?: boolean;
  readonly seed: number;
  readonly seeds?: number;
  readonly to?: TableStyle;
  readonly json?: boolean;
}

/** Only the experiments that are called for are loaded. */
async function experimentsOf(paper: string, options: Options): Promise<Replicate> {
  if (paper === "iip") {
    if (options.ablation)
      throw new UsageError("Only the paper senttwi has an ablation.\nLeave out --ablation and its options.");
    return (await import("../../experiments/replicate/iip.js")).replicateIip(options.prioritize);
  }
  if (options.dev || options.prioritize)
    throw new UsageError("--dev and --prioritize are for the paper iip.\nLeave them out.");
  if (options.ablation)
    return (await import("../../experiments/replicate/senttwi-ablation.js")).replicateAblation(options);
  return (await import("../../experiments/replicate/senttwi.js")).replicateSenttwi;
}

async function readCorpus(files: readonly string[], options: Options): Promise<Corpus | undefined> {
  const { test = [], dev, prioritize } = options;
  if (files.length === 0 && test.length === 0 && !dev && !prioritize) return undefined;
  if (files.length === 0 || test.length === 0) {
    throw new UsageError(
      "Your own corpus needs posts to train on and posts to score.\nName both, as in: senttwi replicate iip train.csv --test test.csv",
    );
  }
  inputPaths([...files, ...test, ...(dev ?? [])]);
  const train = labelledSet(await readExamples(files, options));
  const read = async (paths: readonly string[]) => labelledSet(await readExamples(paths, options), train.labelNames);
  const tests = [];
  for (const name of new Set(test)) tests.push({ name, set: await read([name]) });
  const corpus = ownCorpus({ train, tests, dev: dev && (await read(dev)) });
  noteCopies(train.labels.length - corpus.train.labels.length);
  return corpus;
}

async function replicate(paper: string, files: readonly string[], options: Options): Promise<void> {
  const run = await experimentsOf(paper, options);
  const corpus = await readCorpus(files, options);
  const seeds = seedsFrom(options.seed, options.seeds ?? (options.ablation ? 3 : 1));
  const { remark, tables } = await withResumableFits(options, ({ onProgress, ...fits }) =>
    withTrainingContext({ ...options, onProgress }, (context) => run({ ...fits, corpus, seeds }, context)),
  );
  if (options.json) printJson({ figures: figuresOf({ remark, tables }) });
  else print(paperTables({ remark: remark + seedsRemark(seeds.length), tables }, options.to));
}

const learnerNames = thesisResults.map(({ name }) => name.toLowerCase());
const listOf = (value: string): string[] => value.split(",").map((name) => name.trim());

function parseLearners(value: string): string[] {
  const names = listOf(value.toLowerCase());
  if (names.every((name) => learnerNames.includes(name))) return names;
  throw new InvalidArgumentError(`Give some of ${learnerNames.join(",")}.`);
}

export const command: Command = new Command("replicate")
  .description("run a paper's experiments and print its tables: on its own data, beside its figures, or on your files")
  .addArgument(new Argument("<paper>", "the paper").choices(["senttwi", "iip"]))
  .argument("[file...]", "your own labelled posts to train on (default: the paper's data)")
  .option("--test <file>", "your own labelled posts to score; may be repeated", collect)
  .option("--dev <file>", "for iip: posts to fit the weights on (default: each training post in turn)", collect)
  .option("--prioritize <a,b>", "for iip: the priority labels (default: negative,positive)", listOf)
  .addOption(seedsOption("give the mean and the spread of this many seeds (default: 1, and 3 for --ablation)"))
  .addOption(resourcesOption())
  .addOption(seedOption())
  .addOption(jobsOption())
  .addOption(tableStyleOption())
  .addOption(jsonOption())
  .addHelpText(
    "after",
    examples(
      "senttwi replicate senttwi",
      "senttwi replicate iip --json > figures.json",
      "senttwi replicate senttwi train.csv --test test.csv --seeds 3 --to latex",
    ),
  )
  .action(replicate);

const group = "The ablation of senttwi, at full size unless these make it smaller:";
command.addOption(new Option("--ablation", "run table 5.9 in place of the others").helpGroup(group));
for (const option of [
  new Option("--learners <names>", `some of ${learnerNames.join(",")}`).argParser(parseLearners),
  new Option("--posts <n>", "train on a sample of about this many posts").argParser(wholeNumber(100)),
  new Option("--estimators <n>", "the most members of an ensemble").argParser(wholeNumber(1)),
]) {
  command.addOption(option.implies({ ablation: true }).helpGroup(group));
}
addInputOptions(command);
