import { type Command, Option } from "commander";
import type { Configuration } from "../../config/configuration.js";
import { withBase } from "../../config/resolve-configuration.js";
import type { FitterOptions } from "../threads/fitter.js";
import { addConfigurationOptions, type ConfigurationOptions, readConfiguration } from "./configuration.js";
import { modelOption } from "./model.js";
import { jobsOption, resourcesOption, seedOption, wholeNumber } from "./options.js";

/** The options of a command that cross-validates. */
export interface FittingOptions extends ConfigurationOptions, FitterOptions {
  readonly folds: number;
  readonly seed: number;
}

export function addFittingOptions(
  command: Command,
  modelHelp = "the model that each fit continues from (default: the bundled model)",
): Command {
  return addConfigurationOptions(command)
    .addOption(modelOption(modelHelp))
    .option("--folds <k>", "the folds of the cross-validation", wholeNumber(2, 1000), 5)
    .addOption(seedOption())
    .addOption(jobsOption())
    .addOption(resourcesOption());
}

/** The configuration that `train` would fit with these options. */
export async function fittedConfiguration(options: FittingOptions): Promise<Configuration> {
  const configuration = await readConfiguration(options);
  return options.model === undefined ? configuration : withBase(configuration);
}

export const seedsOption = (): Option =>
  new Option("--seeds <n>", "how many seeds to average over").argParser(wholeNumber(1, 100)).default(3);
