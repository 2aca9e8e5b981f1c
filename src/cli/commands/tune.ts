import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Configuration } from "../../config/configuration.js";
import { namedConfigurations } from "../../config/named-configurations.js";
import { quote, quoteAll, SenttwiError, UsageError } from "../../errors.js";
import { checkStages, type Grid, parseGrid } from "../../experiments/tune/grid.js";
import { configurationOf } from "../../experiments/tune/identity.js";
import { namedGrids } from "../../experiments/tune/named-grids.js";
import { type Shard, search } from "../../experiments/tune/search.js";
import { fileNames, TuningFolder } from "../../experiments/tune/store.js";
import { identify } from "../../experiments/tune/store-identity.js";
import { isRegularFile } from "../../io/bytes/bytes.js";
import { writeWhole } from "../../io/bytes/write-whole.js";
import { type MeasureName, measureNames, measuresFor } from "../../metrics/measures.js";
import { type DesignOptions, readDesign } from "../evaluation/held-out.js";
import { addInputOptions } from "../input.js";
import { isPath, readJsonFile } from "../options/configuration.js";
import {
  addFittingOptions,
  defaultConfiguration,
  type FittingOptions,
  fittedConfiguration,
} from "../options/fitting-options.js";
import { collect, examples, filesArgument, jsonOption } from "../options/options.js";
import { withProgress } from "../terminal/progress.js";
import { describeFailures, describeSearch } from "../terminal/search-tables.js";
import { note, print, printJson } from "../terminal/terminal.js";
import { withFitter } from "../threads/fitter.js";

interface Options extends DesignOptions, FittingOptions {
  readonly grid?: readonly string[];
  readonly out: string;
  readonly measure: MeasureName;
  /** In milliseconds. */
  readonly budget?: number;
  readonly shard?: Shard;
  readonly merge?: readonly string[];
  readonly json?: boolean;
}

const unitSeconds = { s: 1, m: 60, h: 3600, d: 86_400 };

function parseBudget(value: string): number {
  const part = /(\d+(?:\.\d+)?) *(?:(s)(?:ec(?:ond)?s?)?|(m)(?:in(?:ute)?s?)?|(h)(?:ours?|rs?)?|(d)(?:ays?)?|$) */g;
  let seconds = 0;
  const rest = value.toLowerCase().replace(part, (_, amount: string, ...units: string[]) => {
    // A bare number is seconds, but "1h30" is not what it would then mean.
    const unit = units.slice(0, 4).find(Boolean) ?? (seconds === 0 ? "s" : "");
    seconds += Number(amount) * unitSeconds[unit as keyof typeof unitSeconds];
    return "";
  });
  if (rest === "" && seconds > 0) return 1000 * seconds;
  throw new InvalidArgumentError("Give a time such as 90s, 10m or 1h30m.");
}

function parseShard(value: string): Shard {
  const [index, count] = /^\d+\/\d+$/.test(value) ? value.split("/").map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give this part's number, from 1, and the number of parts, as in 2/4.");
}

async function readGrid(source: string): Promise<Grid> {
  if (isPath(source)) return parseGrid(await readJsonFile(source), source);
  if (namedGrids.has(source)) return parseGrid(namedGrids.get(source), source);
  throw new UsageError(
    `No grid is named ${quote(source)}.\nChoose one of ${quoteAll([...namedGrids.keys()])}, or give a .json file.`,
  );
}

/** A configuration's name, or its file's content. A pipe cannot be read again, so what it came to stands for it. */
async function spellOut(config: string, resolved: Configuration): Promise<unknown> {
  if (!isPath(config)) return config;
  return (await isRegularFile(config)) ? readJsonFile(config) : resolved;
}

async function tune(files: readonly string[], options: Options): Promise<void> {
  const { out, measure, seed, folds, shard, budget, model, base } = options;
  const deadline = budget && performance.timeOrigin + budget;
  const config =
    options.config ??
    options.grid?.find((name) => namedConfigurations.has(name)) ??
    (await defaultConfiguration(options));
  if (!options.grid && !namedGrids.has(config)) {
    throw new UsageError(`The configuration ${quote(config)} has no grid of its own.\nGive one with --grid.`);
  }
  const grids = await Promise.all((options.grid ?? [config]).map(readGrid));
  const configuration = await fittedConfiguration({ ...options, config });
  checkStages(grids, configuration);

  const { splitsFor, groups } = await readDesign(files, options);
  const fresh = splitsFor(seed);
  const { set } = fresh;
  const measures = measuresFor(set.labelNames);
  if (!measures.includes(measure)) {
    throw new UsageError(
      `The labels ${quoteAll(set.labelNames)} have no ${measure}.\nChoose a --measure of: ${measures.join(", ")}.`,
    );
  }
  const asked = { config: await spellOut(config, configuration), set: options.set ?? [] };
  const identity = await identify({ configuration, grids, seed, asked, model: model ?? base, groups }, fresh);
  const folder = await TuningFolder.open(out, identity, options.merge);
  const plan = { configuration: configurationOf(folder.identity), grids, measure, seed, deadline, shard };
  if (folder.damagedLines > 0) note(`Lines of the logs that are cut off or damaged, left out: ${folder.damagedLines}.`);
  const splits = { ...fresh, foldOf: Int32Array.from(folder.identity.foldOf) };
  const { configuration: winner, ...result } = await withProgress((onProgress) =>
    withFitter(splits, { ...options, onProgress }, (fitter) => search(plan, fitter, folder)),
  );

  const { best, trials, untried } = result;
  describeFailures(trials).forEach(note);
  if (best === null && trials.length > 0 && untried === 0) throw new SenttwiError("Every trial failed.");
  const bestFile = join(out, fileNames.best);
  if (winner) {
    await writeWhole(join(out, fileNames.trials), `${JSON.stringify({ measure, best, trials }, null, 2)}\n`);
    await writeWhole(bestFile, `${JSON.stringify(winner, null, 2)}\n`);
  }
  if (options.json) printJson({ ...result, measure });
  else print(describeSearch(result, measure, folds));
  note(
    winner
      ? `The best configuration is in ${bestFile}. Give it to train as --config${(model ?? base) ? `, with the same ${model ? "--model" : "--base"}` : ""}.`
      : `Other shards have ${untried} more trials. When they are done, run this again with --merge and their folders.`,
  );
}

export const command: Command = new Command("tune")
  .description("search a grid of parameters by cross-validation; the same command goes on after an interruption")
  .addArgument(filesArgument("labelled posts"))
  .option(
    "--grid <name|file>",
    `a JSON file, or one of: ${[...namedGrids.keys()].join(", ")}; repeat it to search in stages (default: the configuration's own)`,
    collect,
  )
  .requiredOption("--out <folder>", "keeps every finished fit, and the best configuration")
  .addOption(new Option("--measure <name>", "what to optimise").choices(measureNames).default("accuracy"))
  .option("--budget <time>", "search by successive halving within this time, such as 90s or 2h", parseBudget)
  .addOption(new Option("--shard <i/n>", "run only this part of the grid").argParser(parseShard).conflicts("budget"))
  .option("--merge <folders...>", "take in the fits of other parts of this search")
  .addOption(jsonOption())
  .addHelpText(
    "after",
    examples(
      "senttwi tune labelled.csv --out search",
      "senttwi tune labelled.csv --config logistic --grid grid.json --out search",
      "senttwi tune labelled.csv --grid senttwi-fm --grid senttwi-features --budget 30m --out search",
      "senttwi train labelled.csv --config search/best.json --out mine.senttwi",
    ),
  )
  .action(tune);

addInputOptions(addFittingOptions(command));
