import { Command } from "commander";
import { UsageError } from "../../errors.js";
import { distinctNames } from "../../io/columns/columns.js";
import { compareSystems } from "../../metrics/compare-systems.js";
import { meanOf, seedsFrom } from "../../metrics/spread.js";
import { type Gold, readGold } from "../evaluation/gold.js";
import { type DesignOptions, heldOutRuns, readDesign } from "../evaluation/held-out.js";
import type { PredictionOptions } from "../evaluation/prediction-file.js";
import {
  alignLabels,
  filePredictions,
  noteTrainedOn,
  type Predicted,
  type Predictions,
  predictedBy,
  predictionColumnOption,
} from "../evaluation/predictions.js";
import { modelName, runModels } from "../evaluation/run-models.js";
import { addInputOptions, inputPaths } from "../input.js";
import { configurationNames } from "../options/configuration.js";
import {
  addFoldOptions,
  baseOption,
  fittedConfiguration,
  seedsOption,
  testOption,
} from "../options/fitting-options.js";
import {
  addTransformerOptions,
  modelKinds,
  modelOption,
  openOneModel,
  type TransformerOptions,
} from "../options/model.js";
import { collect, examples, filesArgument, jsonOption, wholeNumber } from "../options/options.js";
import { type Comparison, comparisonTable, describePair, systemLetters } from "../terminal/comparison-tables.js";
import { seedsRemark } from "../terminal/measure-text.js";
import { spellResults, type TableStyle, tableStyleOption } from "../terminal/result-table.js";
import { print, printJson } from "../terminal/terminal.js";
import { withResumableFits } from "../threads/resumable-fits.js";

interface Options extends PredictionOptions, TransformerOptions, DesignOptions {
  readonly resamples: number;
  readonly seed: number;
  readonly seeds?: number;
  readonly resources?: string;
  readonly to?: TableStyle;
  readonly json?: boolean;
}

interface System {
  readonly kind: "model" | "predictions" | "config" | "base";
  readonly source: string;
  readonly set: string[];
}

const isFitted = ({ kind }: System): boolean => kind === "config" || kind === "base";

/** Each --model, --predictions, --config and --base, in the order of the call. */
const called: System[] = [];

function addSetting(setting: string): void {
  const last = called.at(-1);
  if (!last || !isFitted(last))
    throw new UsageError("--set changes the --config before it, or the --base.\nPut it right after one.");
  last.set.push(setting);
}

function calledSystems(): System[] {
  const systems: System[] = called.length === 1 ? [{ kind: "model", source: "bundled", set: [] }, ...called] : called;
  if (systems.length < 2 || systems.length > systemLetters.length) {
    throw new UsageError(
      `compare takes 2 to ${systemLetters.length} systems, not ${called.length}.\n` +
        "Name each with --model, --config, --base or --predictions; one alone is compared with the bundled model.",
    );
  }
  const idle = command.options.find(
    (option) =>
      ["folds", "test", "keepTogether", "seeds"].includes(option.attributeName()) &&
      command.getOptionValueSource(option.attributeName()) === "cli",
  );
  if (!idle || systems.some(isFitted)) return systems;
  throw new UsageError(
    `${idle.long} is for configurations, which compare trains.\nAdd one with --config, or leave it out.`,
  );
}

async function finishedPredictions({ kind, source }: System, gold: Gold, options: Options): Promise<Predictions> {
  if (kind === "predictions") return filePredictions(source, gold, options);
  const [model, rows] = [await openOneModel(source, options), [] as Predicted[]];
  const predictor = await runModels(modelName(source), [model], [gold.labelled], (_, [own]) =>
    rows.push(predictedBy(own)),
  );
  return { ...predictor, rows };
}

function comparisonOf(
  gold: Gold,
  runs: readonly Predictions[][],
  groups: Int32Array | undefined,
  options: Options,
): Comparison {
  const { labels, truth, predicted } = alignLabels(gold, runs.flat());
  const classes = runs.map((own) => predicted.splice(0, own.length));
  const { systems, pairs } = compareSystems({ labels, truth, systems: classes, groups }, options);
  const names = distinctNames(runs.map(([{ name }]) => name));
  function onlyRight(own: readonly Int32Array[], other: readonly Int32Array[]): number {
    // A finished model has one run, which meets each seed's.
    const counts = (own.length > 1 ? own : other).map((_, turn) => {
      const [mine, theirs] = [own[turn] ?? own[0], other[turn] ?? other[0]];
      return truth.filter((label, row) => mine[row] === label && theirs[row] !== label).length;
    });
    return meanOf(counts);
  }
  return {
    count: truth.length,
    systems: systems.map((measures, at) => ({ name: names[at], ...measures, trainedOn: runs[at][0].trainedOn })),
    pairs: pairs.map(({ first, second, measures }) => ({
      first: names[first],
      second: names[second],
      onlyRight: {
        first: onlyRight(classes[first], classes[second]),
        second: onlyRight(classes[second], classes[first]),
      },
      measures,
    })),
  };
}

async function compare(files: readonly string[], options: Options): Promise<void> {
  const systems = calledSystems();
  inputPaths([...inputPaths(files), ...(options.test ?? []), ...systems.map(({ source }) => source)]);
  const fitted = await Promise.all(
    systems.filter(isFitted).map(async ({ kind, source, set }) => {
      const [config, base] = kind === "base" ? [undefined, source] : [source];
      const name = [config ?? `a head on ${base}`, ...set].join(" ");
      return { name, base, configuration: await fittedConfiguration({ config, base, set }) };
    }),
  );
  const design = fitted.length > 0 ? await readDesign(files, options) : undefined;
  const gold = design?.gold ?? (await readGold(files, options));
  const seeds = design && seedsFrom(options.seed, options.seeds ?? 1);
  // These come first, so that a fault in one shows before any training.
  const finished: Predictions[][] = [];
  for (const system of systems)
    if (!isFitted(system)) finished.push([await finishedPredictions(system, gold, options)]);
  const heldOut =
    design && seeds ? await withResumableFits(options, (fits) => heldOutRuns(design, fitted, seeds, fits)) : [];
  const runs = systems.map((system) => (isFitted(system) ? heldOut : finished).shift() as Predictions[]);

  const comparison = { ...comparisonOf(gold, runs, design?.groups, options), seeds };
  const setting = `${comparison.count} posts${design ? `, ${design.method}` : ""}.${seedsRemark(seeds?.length ?? 1)}`;
  const isPair = systems.length === 2;
  if (options.json) printJson({ ...comparison, ...(isPair && comparison.pairs[0]) });
  else if (isPair && options.to === undefined) print(describePair(comparison, setting));
  else print(spellResults(comparisonTable(comparison, setting), options.to));
  for (const [run] of runs) noteTrainedOn(run);
}

export const command: Command = new Command("compare")
  .description("test models, configurations and files of predictions against each other, by the paired bootstrap")
  .addArgument(filesArgument("labelled posts"))
  .addOption(modelOption(`${modelKinds}; may be repeated`))
  .option("--config <name|file>", `to cross-validate: ${configurationNames}; may be repeated`)
  .addOption(baseOption('to cross-validate: what train --base fits on "deep" or a model file; may be repeated'))
  .option("--set <path=value>", "change one value of the --config or --base before it; may be repeated", collect)
  .option("--predictions <file>", "labels from classify or another tool; may be repeated")
  .on("option:set", addSetting)
  .addOption(predictionColumnOption())
  .option("--resamples <n>", "the bootstrap's draws", wholeNumber(100, 1_000_000), 10_000)
  .addOption(tableStyleOption())
  .addOption(jsonOption())
  .addHelpText(
    "after",
    examples(
      "senttwi compare labelled.csv --model mine.senttwi",
      "senttwi compare labelled.csv --predictions theirs.csv --model mine.senttwi --json",
      "senttwi compare labelled.csv --config naive-bayes --config logistic --base deep --seeds 5 --to latex",
      "senttwi compare train.csv --test test.csv --config logistic --config logistic --set learner.C=10",
    ),
  )
  .action(compare);

for (const kind of ["model", "predictions", "config", "base"] as const) {
  command.on(`option:${kind}`, (source: string) => called.push({ kind, source, set: [] }));
}
addFoldOptions(command)
  .addOption(testOption())
  .addOption(seedsOption("repeat the fits with this many seeds, and compare the means"));
addInputOptions(addTransformerOptions(command));
