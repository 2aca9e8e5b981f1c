import { Command, Option } from "commander";
import { UsageError } from "../../errors.js";
import { bootstrapIntervals } from "../../metrics/bootstrap.js";
import { calibrationError } from "../../metrics/calibration.js";
import { confusionMatrix, fromConfusion } from "../../metrics/measures.js";
import { FallbackModel } from "../../model/fallback.js";
import { labelledSet } from "../../pipeline/labelled-set.js";
import { describeFallback, evaluateFallback, type FallbackEvaluation } from "../evaluate-fallback.js";
import { describeGroups, evaluateGroups, type GroupEvaluation } from "../evaluate-groups.js";
import { addInputOptions, inputPaths } from "../input.js";
import { allRowsOption, type DrawnPartOptions, partFor } from "../options/drawn-part.js";
import { addFittingOptions, type FittingOptions, fittedConfiguration } from "../options/fitting-options.js";
import { addFallbackOptions, type ModelOptions, openModel } from "../options/model.js";
import { examples, filesArgument, jsonOption, wholeNumber } from "../options/options.js";
import { targetColumnOption, targetOption } from "../options/targets.js";
import type { PredictionOptions } from "../prediction-file.js";
import {
  alignLabels,
  filePredictions,
  type Gold,
  modelPredictions,
  type Predictions,
  predictionColumnOption,
  readGold,
} from "../predictions.js";
import { describeEvaluation, type Evaluation } from "../terminal/evaluation-tables.js";
import { withProgress } from "../terminal/progress.js";
import { print, printJson } from "../terminal/terminal.js";

interface Options extends PredictionOptions, DrawnPartOptions, FittingOptions, ModelOptions {
  readonly model?: string;
  readonly predictions?: string;
  readonly mistakes: number;
  readonly groupBy?: string;
  readonly json?: boolean;
}

/** Each post's prediction by a classifier that has seen neither it nor its copies. */
async function crossValidate(gold: Gold, options: Options): Promise<Predictions> {
  const [{ crossValidation }, { predictHeldOut }, { withFitter }] = await Promise.all([
    import("../../pipeline/splits.js"),
    import("../../experiments/fitting/schedule.js"),
    import("../threads/fitter.js"),
  ]);
  const { folds, seed } = options;
  const configuration = await fittedConfiguration(options);
  const splits = crossValidation(labelledSet(gold.labelled), folds, seed);
  const [{ predicted, confidences }] = await withProgress((onProgress) =>
    withFitter(splits, { ...options, onProgress }, (fitter) =>
      predictHeldOut(fitter, [{ configuration, seed }], "folds"),
    ),
  );
  const labels = splits.set.labelNames;
  const rows = Array.from(predicted, (index, row) => ({ label: labels[index], confidence: confidences[row] }));
  return { name: `${options.config ?? "default"}, in ${folds} folds`, labels, rows };
}

function score(
  gold: Gold,
  predictions: Predictions,
  { seed, mistakes, groupBy }: Options,
): Evaluation & { groups?: GroupEvaluation[] } {
  const {
    labels,
    truth,
    predicted: [predicted],
  } = alignLabels(gold, [predictions]);
  const measures = fromConfusion(labels, confusionMatrix(truth, predicted, labels.length));
  const confidences = predictions.rows.map(({ confidence }) => confidence);
  const wrong = [...truth.keys()]
    .filter((row) => predicted[row] !== truth[row])
    .sort((a, b) => (confidences[b] ?? 0) - (confidences[a] ?? 0));
  return {
    ...measures,
    intervals: bootstrapIntervals(measures.confusion, { seed }),
    ...(confidences.every((confidence) => confidence !== undefined) && {
      calibrationError: calibrationError(truth, predicted, confidences),
    }),
    ...(groupBy !== undefined && {
      groups: evaluateGroups({ groups: gold.labelled.map(({ group = "" }) => group), labels, truth, predicted }, seed),
    }),
    mistakes: wrong.slice(0, mistakes).map((row) => {
      const { id, text } = gold.labelled[row];
      return { id, text, label: labels[truth[row]], predicted: labels[predicted[row]], confidence: confidences[row] };
    }),
  };
}

const asksForFolds = ({ config, set }: Options): boolean =>
  Boolean(config || set) || command.getOptionValueSource("folds") === "cli";

async function predict(gold: Gold, options: Options): Promise<Predictions & { fallback?: FallbackEvaluation }> {
  if (options.predictions !== undefined) return filePredictions(options.predictions, gold, options);
  if (asksForFolds(options)) {
    if (options.fallback === undefined) return crossValidate(gold, options);
    throw new UsageError("--fallback cannot be cross-validated.\nTrain a model first, and give it with --model.");
  }
  const model = await openModel(options);
  if (model instanceof FallbackModel) return evaluateFallback(model, gold);
  return modelPredictions(model, options.model ?? "bundled", gold);
}

export const command: Command = new Command("evaluate")
  .description("score a model or a file of predictions on labelled posts; with --config or --folds, cross-validate")
  .addArgument(filesArgument("labelled posts"))
  .addOption(
    new Option("--predictions <file>", "score these labels, from classify or another tool").conflicts([
      "model",
      "fallback",
      "config",
      "set",
      "folds",
      "target",
      "targetColumn",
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
      "senttwi evaluate labelled.csv --config logistic --folds 5",
    ),
  )
  .action(async (files: string[], options: Options) => {
    if (options.predictions === "-" && inputPaths(files).includes("-")) {
      throw new UsageError("Standard input (-) can be read only once.\nName the file of labelled posts.");
    }
    const all = await readGold(files, options);
    const scoresModel = options.predictions === undefined && !asksForFolds(options);
    const gold = scoresModel ? { ...all, labelled: partFor("measuring", [...all.labelled], options) } : all;
    const predictions = await predict(gold, options);
    const evaluation = score(gold, predictions, options);
    const { name, fallback } = predictions;
    if (options.json) return printJson({ ...evaluation, fallback });
    print(describeEvaluation(evaluation, name));
    if (evaluation.groups) print(`\n${describeGroups(options.groupBy as string, evaluation.groups)}`);
    if (fallback) print(`\n${describeFallback(fallback)}`);
  });

addInputOptions(
  addFallbackOptions(
    addFittingOptions(command, "the model to score, or for folds to continue from (default: the bundled model)"),
  ),
);
