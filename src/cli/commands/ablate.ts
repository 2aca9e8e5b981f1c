import { Command } from "commander";
import { type Ablation, ablate } from "../../experiments/ablate.js";
import { measureNames } from "../../metrics/measures.js";
import { seedsFrom } from "../../metrics/spread.js";
import { type DesignOptions, readDesign } from "../evaluation/held-out.js";
import { addInputOptions } from "../input.js";
import {
  addFittingOptions,
  type FittingOptions,
  fittedConfiguration,
  seedsOption,
  testOption,
} from "../options/fitting-options.js";
import { examples, filesArgument, jsonOption } from "../options/options.js";
import { measureTitles, seedsRemark, spellChange, spellMean } from "../terminal/measure-text.js";
import { type ResultTable, spellResults, type TableStyle, tableStyleOption } from "../terminal/result-table.js";
import { note, print, printJson } from "../terminal/terminal.js";
import { withResumableFits } from "../threads/resumable-fits.js";

interface Options extends DesignOptions, FittingOptions {
  readonly seeds: number;
  readonly to?: TableStyle;
  readonly json?: boolean;
}

function ablationTable({ count, seeds, baseline, rows }: Ablation, method: string): ResultTable {
  const [all] = rows;
  const names = measureNames.filter((name) => typeof all[name] === "number");
  const titles = ["all", ...rows.slice(1, -1).map(({ name }) => `- ${name}`), `baseline: always ${baseline}`];
  const lines = rows.map((row, index) => [
    titles[index],
    ...names.map((name) => {
      const change = index > 0 ? ` (${spellChange(name, Number(row[name]) - Number(all[name]))})` : "";
      return spellMean(name, row) + change;
    }),
  ]);
  return {
    caption: `${count} posts, ${method}.${seedsRemark(seeds.length)}`,
    rows: [["features", ...names.map((name) => measureTitles[name])], ...lines],
  };
}

export const command: Command = new Command("ablate")
  .description("drop each feature group, and each lexicon, in turn, and show what that costs")
  .addArgument(filesArgument("labelled posts"))
  .addOption(testOption())
  .addOption(seedsOption("how many seeds to average over").default(3))
  .addOption(tableStyleOption())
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
    const { method, splitsFor } = await readDesign(files, options);
    const seeds = seedsFrom(options.seed, options.seeds);
    const ablation = await withResumableFits(options, ({ withFitter }) =>
      withFitter(splitsFor(options.seed), (fitter) => ablate(fitter, configuration, seeds)),
    );
    if (options.json) printJson(ablation);
    else print(spellResults(ablationTable(ablation, method), options.to));
    if (ablation.rows.length === 2) {
      note("This configuration has no feature group that it can do without. Choose one with several, with --config.");
    }
  });

addInputOptions(addFittingOptions(command));
