import { Command } from "commander";
import { UsageError } from "../../errors.js";
import { type ByMeasure, type Difference, pairedBootstrap } from "../../metrics/bootstrap.js";
import { measureNames } from "../../metrics/measures.js";
import { addInputOptions, inputPaths } from "../input.js";
import {
  addTransformerOptions,
  modelKinds,
  modelOption,
  openOneModel,
  type TransformerOptions,
} from "../options/model.js";
import { examples, filesArgument, jsonOption, seedOption, wholeNumber } from "../options/options.js";
import type { PredictionOptions } from "../prediction-file.js";
import { alignLabels, filePredictions, modelPredictions, predictionColumnOption, readGold } from "../predictions.js";
import { measureTitles, spellChange, spellMeasure } from "../terminal/measure-text.js";
import { print, printJson, table } from "../terminal/terminal.js";

interface Options extends PredictionOptions, TransformerOptions {
  readonly resamples: number;
  readonly seed: number;
  readonly json?: boolean;
}

/** What `compare --json` prints. */
interface Comparison {
  readonly count: number;
  readonly first: string;
  readonly second: string;
  /** The posts that only one of the two gets right. */
  readonly onlyRight: { readonly first: number; readonly second: number };
  readonly measures: ByMeasure<Difference>;
}

/** Each --model and --predictions, in the order of the call. */
const called: { readonly kind: "model" | "predictions"; readonly source: string }[] = [];

const level = 0.05;

function describeComparison({ count, first, second, onlyRight, measures }: Comparison): string {
  const rows = measureNames.flatMap((name) => {
    const measure = measures[name];
    if (measure === undefined) return [];
    const { difference, interval, p } = measure;
    const better = difference > 0 === (name === "macroMAE") ? "first" : "second";
    return [
      [
        measureTitles[name],
        ...[measure.first, measure.second].map((value) => spellMeasure(name, value)),
        spellChange(name, difference),
        interval.map((end) => spellChange(name, end)).join(" to "),
        p.toFixed(4),
        p < level ? better : "unclear",
      ],
    ];
  });
  return [
    `First: ${first}\nSecond: ${second}`,
    table([["measure", "first", "second", "difference", "95% interval", "p", "better"], ...rows]),
    `Of ${count} posts, only the first is right on ${onlyRight.first}, and only the second on ${onlyRight.second}.`,
  ].join("\n\n");
}

async function compare(files: readonly string[], options: Options): Promise<void> {
  const contenders = called.length === 1 ? [{ kind: "model", source: "bundled" }, ...called] : called;
  if (contenders.length !== 2) {
    throw new UsageError(
      `compare takes two models or files of predictions, not ${called.length}.\n` +
        "Name each with --model or --predictions; one alone is compared with the bundled model.",
    );
  }
  inputPaths([...inputPaths(files), ...contenders.map(({ source }) => source)]);
  const gold = await readGold(files, options);
  const sides = [];
  for (const { kind, source } of contenders) {
    sides.push(
      kind === "model"
        ? await modelPredictions(await openOneModel(source, options), source, gold)
        : await filePredictions(source, gold, options),
    );
  }
  const {
    labels,
    truth,
    predicted: [first, second],
  } = alignLabels(gold, sides);
  const onlyRight = (own: Int32Array, other: Int32Array): number =>
    truth.filter((label, row) => own[row] === label && other[row] !== label).length;
  const comparison: Comparison = {
    count: truth.length,
    first: sides[0].name,
    second: sides[1].name,
    onlyRight: { first: onlyRight(first, second), second: onlyRight(second, first) },
    measures: pairedBootstrap(labels, truth, [first, second], options),
  };
  if (options.json) printJson(comparison);
  else print(describeComparison(comparison));
}

export const command: Command = new Command("compare")
  .description("test two models or files of predictions against each other, by the paired bootstrap")
  .addArgument(filesArgument("labelled posts"))
  .addOption(modelOption(`"bundled", ${modelKinds}; may be repeated`))
  .option("--predictions <file>", "labels from classify or another tool; may be repeated")
  .on("option:model", (source: string) => called.push({ kind: "model", source }))
  .on("option:predictions", (source: string) => called.push({ kind: "predictions", source }))
  .addOption(predictionColumnOption())
  .option("--resamples <n>", "the bootstrap's draws", wholeNumber(100, 1_000_000), 10_000)
  .addOption(seedOption())
  .addOption(jsonOption())
  .addHelpText(
    "after",
    examples(
      "senttwi compare labelled.csv --model mine.senttwi",
      "senttwi compare labelled.csv --model old.senttwi --model new.senttwi",
      "senttwi compare labelled.csv --predictions theirs.csv --model mine.senttwi --json",
    ),
  )
  .action(compare);

addInputOptions(addTransformerOptions(command));
