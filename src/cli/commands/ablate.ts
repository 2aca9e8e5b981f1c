import { Command, Option } from "commander";
import { type Ablation, ablate, seedsFrom } from "../../experiments/ablate.js";
import { measureNames } from "../../metrics/measures.js";
import { labelledSet } from "../../pipeline/labelled-set.js";
import { crossValidation, type Splits, trainAndTest } from "../../pipeline/splits.js";
import { addInputOptions, type InputOptions, readExamples } from "../input.js";
import {
  addFittingOptions,
  type FittingOptions,
  fittedConfiguration,
  seedsOption,
} from "../options/fitting-options.js";
import { collect, examples, filesArgument, jsonOption } from "../options/options.js";
import { measureTitles, spellChange, spellMeasure } from "../terminal/measure-text.js";
import { withProgress } from "../terminal/progress.js";
import { note, print, printJson, table } from "../terminal/terminal.js";
import { withFitter } from "../threads/fitter.js";

interface Options extends InputOptions, FittingOptions {
  readonly test?: readonly string[];
  readonly seeds: number;
  readonly json?: boolean;
}

async function readSplits(files: readonly string[], options: Options): Promise<Splits> {
  const train = labelledSet(await readExamples(files, options));
  if (options.test === undefined) return crossValidation(train, options.folds, options.seed);
  const test = labelledSet(await readExamples(options.test, options), train.labelNames);
  const splits = trainAndTest(train, test);
  const copies = train.labels.length + test.labels.length - splits.foldOf.length;
  if (copies > 0) note(`Training posts that are copies of test posts, left out: ${copies}`);
  return splits;
}

function describeAblation({ count, seeds, baseline, rows }: Ablation): string {
  const [all] = rows;
  const names = measureNames.filter((name) => typeof all[name] === "number");
  const titles = ["all", ...rows.slice(1, -1).map(({ name }) => `- ${name}`), `baseline: always ${baseline}`];
  const lines = rows.map((row, index) => [
    titles[index],
    ...names.map((name) => {
      const change = index > 0 ? ` (${spellChange(name, Number(row[name]) - Number(all[name]))})` : "";
      return spellMeasure(name, Number(row[name])) + change;
    }),
  ]);
  return [
    `${count} posts, scored with ${seeds.length > 1 ? `the mean of ${seeds.length} seeds` : "one seed"}.`,
    table([["features", ...names.map((name) => measureTitles[name])], ...lines]),
  ].join("\n\n");
}

export const command: Command = new Command("ablate")
  .description("drop each feature group, and each lexicon, in turn, and show what that costs")
  .addArgument(filesArgument("labelled posts"))
  .addOption(
    new Option("--test <file>", "score these posts, in place of folds; may be repeated")
      .argParser(collect)
      .conflicts("folds"),
  )
  .addOption(seedsOption())
  .addOption(jsonOption())
  .addHelpText(
    "after",
    examples(
      "senttwi ablate labelled.csv --config senttwi-fm",
      "senttwi ablate train.tsv --test test.tsv --config mine.json --seeds 1 --json",
    ),
  )
  .action(async (files: string[], options: Options) => {
    const configuration = await fittedConfiguration(options);
    const splits = await readSplits(files, options);
    const seeds = seedsFrom(options.seed, options.seeds);
    const ablation = await withProgress((onProgress) =>
      withFitter(splits, { ...options, onProgress }, (fitter) => ablate(fitter, configuration, seeds)),
    );
    if (options.json) printJson(ablation);
    else print(describeAblation(ablation));
    if (ablation.rows.length === 2) {
      note("This configuration has no feature group that it can do without. Choose one with several, with --config.");
    }
  });

addInputOptions(addFittingOptions(command));
