import { Command, Option } from "commander";
import { UsageError } from "../../errors.js";
import { holdPipes } from "../../io/bytes/bytes.js";
import { compareSystems } from "../../metrics/compare-systems.js";
import { overRuns, seedsFrom } from "../../metrics/spread.js";
import { FallbackModel } from "../../model/fallback.js";
import { type Gold, type GoldPost, goldBatches, readGold } from "../evaluation/gold.js";
import type { DesignOptions } from "../evaluation/held-out.js";
import { tallyInStep } from "../evaluation/in-step.js";
import type { PredictionOptions } from "../evaluation/prediction-file.js";
import {
  alignLabels,
  fileName,
  filePredictions,
  noteTrainedOn,
  type Predictions,
  predictionColumnOption,
} from "../evaluation/predictions.js";
import { scoreFallback, scoreModel } from "../evaluation/score-model.js";
import { Tally, type TallyOptions } from "../evaluation/tally.js";
import { addInputOptions, inputPaths } from "../input.js";
import { allRowsOption, type DrawnPartOptions, partFor } from "../options/drawn-part.js";
import {
  addFittingOptions,
  type FittingOptions,
  fittedConfiguration,
  seedsOption,
  testOption,
} from "../options/fitting-options.js";
import { addFallbackOptions, type ModelOptions, openModel } from "../options/model.js";
import { examples, filesArgument, jsonOption, wholeNumber } from "../options/options.js";
import { targetColumnOption, targetOption } from "../options/targets.js";
import { describeEvaluation, describeRuns, type Evaluation } from "../terminal/evaluation-tables.js";
import { print, printJson } from "../terminal/terminal.js";

interface Options
  extends PredictionOptions,
    DrawnPartOptions,
    FittingOptions,
    ModelOptions,
    DesignOptions,
    TallyOptions {
  readonly model?: string;
  readonly predictions?: string;
  readonly seeds?: number;
  readonly out?: string;
  readonly json?: boolean;
}

/** Any of these asks for fits, in place of a finished model. */
const fitting = ["config", "base", "set", "folds", "test", "keepTogether", "seeds"];

function show(name: string, evaluation: Evaluation, { json, groupBy }: Options): void {
  if (json) printJson(evaluation);
  else print(describeEvaluation(evaluation, name, groupBy));
}

function evaluationOf({ labelled }: Gold, predictions: Predictions, options: TallyOptions): Evaluation {
  const tally = new Tally(options);
  for (const [row, post] of labelled.entries()) tally.add(post, predictions.rows[row]);
  return tally.evaluation(predictions);
}

/** A file from `label` is held back to its end, which tells which of its posts a model can be measured by. */
async function* postsToMeasureBy(files: readonly string[], options: Options): AsyncIterable<GoldPost[]> {
  const held: GoldPost[] = [];
  for await (const posts of goldBatches(files, options)) {
    for (const post of posts) if (post.hasDrawn) held.push(post);
    yield posts.filter(({ hasDrawn }) => !hasDrawn);
  }
  yield partFor("measuring", held, options);
}

async function evaluateModel(files: readonly string[], options: Options): Promise<void> {
  const [model, posts] = [await openModel(options), postsToMeasureBy(files, options)];
  const { name, evaluation } = await (model instanceof FallbackModel
    ? scoreFallback(model, posts, options)
    : scoreModel(model, options.model, posts, options));
  show(name, evaluation, options);
  noteTrainedOn({ name, trainedOn: evaluation.trainedOn });
}

async function evaluateFile(files: readonly string[], path: string, options: Options): Promise<void> {
  if (path === "-" && inputPaths(files).includes("-")) {
    throw new UsageError("Standard input (-) can be read only once.\nName the file of labelled posts.");
  }
  await holdPipes([...inputPaths(files), path]);
  const [name, tally] = [fileName(path), await tallyInStep(files, path, options)];
  if (tally) return show(name, tally.evaluation({ name }), options);
  const gold = await readGold(files, options);
  const predictions = await filePredictions(path, gold, options);
  show(name, evaluationOf(gold, predictions, options), options);
}

async function evaluateFits(files: readonly string[], options: Options): Promise<void> {
  const { out, config, model, base, test = [] } = options;
  if (options.fallback !== undefined) {
    throw new UsageError("--fallback cannot be cross-validated.\nTrain a model first, and give it with --model.");
  }
  const [{ heldOutRuns, readDesign }, { checkOut, writeOutOfFold }, { withResumableFits }] = await Promise.all([
    import("../evaluation/held-out.js"),
    import("../evaluation/out-of-fold.js"),
    import("../threads/resumable-fits.js"),
  ]);
  if (out !== undefined) await checkOut(out, [...files, ...test, model, base, config]);
  const title = base === undefined ? (config ?? "default") : `${config ?? "a head"} on ${base}`;
  const system = { name: title, model, base, configuration: await fittedConfiguration(options) };
  const design = await readDesign(files, options);
  const { gold, groups } = design;
  const seeds = seedsFrom(options.seed, options.seeds ?? 1);
  const runs = await withResumableFits(options, async (fits) => {
    const [own] = await heldOutRuns(design, [system], seeds, fits);
    if (out !== undefined) await writeOutOfFold(out, gold.labelled, own, options);
    return own;
  });
  const { labels, truth, predicted } = alignLabels(gold, runs);
  const intervalsOf = (own: readonly Int32Array[], seed: number): Evaluation["intervals"] =>
    compareSystems({ labels, truth, systems: [own], groups }, { resamples: 2000, seed }).systems[0].intervals;
  const evaluations = seeds.map((seed, turn) => ({
    ...evaluationOf(gold, runs[turn], { ...options, seed }),
    ...(groups && { intervals: intervalsOf([predicted[turn]], seed) }),
  }));
  const name = `${system.name}, ${design.method}`;
  if (seeds.length === 1) {
    show(name, evaluations[0], options);
  } else {
    const intervals = intervalsOf(predicted, options.seed);
    const repeated = { count: truth.length, ...overRuns(evaluations), intervals, seeds, runs: evaluations };
    if (options.json) printJson(repeated);
    else print(describeRuns(repeated, name, options.groupBy));
  }
  noteTrainedOn(runs[0]);
}

export const command: Command = new Command("evaluate")
  .description("score a model or a file of predictions on labelled posts; with --config or --folds, cross-validate")
  .addArgument(filesArgument("labelled posts"))
  .addOption(
    new Option("--predictions <file>", "score these labels, from classify or another tool").conflicts([
      "model",
      "fallback",
      "target",
      "targetColumn",
      ...fitting,
    ]),
  )
  .addOption(predictionColumnOption())
  .addOption(targetOption("the labels are toward this thing"))
  .addOption(targetColumnOption())
  .option("--group-by <column>", "also score each value of this column, or dotted path into JSON")
  .option("--mistakes <n>", "how many of the most confident mistakes to list", wholeNumber(0), 5)
  .addOption(allRowsOption())
  .addOption(jsonOption())
  .addHelpText(
    "after",
    examples(
      "senttwi evaluate labelled.csv",
      "senttwi evaluate labelled.csv --model mine.senttwi --mistakes 20",
      "senttwi evaluate labelled.csv --predictions theirs.csv --json",
      "senttwi evaluate labelled.csv --config logistic --folds 5 --seeds 3",
      "senttwi evaluate labelled.csv --folds 10 --keep-together author --out predictions.csv",
    ),
  )
  .action((files: string[], options: Options) => {
    if (fitting.some((option) => command.getOptionValueSource(option) === "cli")) return evaluateFits(files, options);
    if (options.out !== undefined) {
      throw new UsageError("--out writes the predictions of folds.\nAdd --folds 5, or use classify for a model's.");
    }
    return options.predictions === undefined
      ? evaluateModel(files, options)
      : evaluateFile(files, options.predictions, options);
  });

addFittingOptions(command, "the model to score, or for folds to continue from (default: the bundled model)")
  .addOption(testOption())
  .addOption(seedsOption("repeat the fits with this many seeds, and give the mean and the spread"))
  .option("--out <file>", "write each post's out-of-fold prediction to a .csv, .tsv, .jsonl or .xlsx file");
addInputOptions(addFallbackOptions(command));
