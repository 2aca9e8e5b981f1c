import { type Command, Option } from "commander";
import type { Configuration } from "../../config/configuration.js";
import { withBase } from "../../config/resolve-configuration.js";
import { UsageError } from "../../errors.js";
import type { FitterOptions } from "../threads/fitter.js";
import { addConfigurationOptions, type ConfigurationOptions, readConfiguration } from "./configuration.js";
import { modelOption } from "./model.js";
import { collect, jobsOption, resourcesOption, seedOption, wholeNumber } from "./options.js";

/** The options of a command that cross-validates. */
export interface FittingOptions extends ConfigurationOptions, FitterOptions {
  readonly folds: number;
  readonly seed: number;
}

export function addFittingOptions(
  command: Command,
  modelHelp = "the model that each fit continues from (default: the bundled model)",
): Command {
  return addFoldOptions(
    addConfigurationOptions(command).addOption(modelOption(modelHelp)).addOption(baseOption().conflicts("model")),
  );
}

/** How to cross-validate, whatever is fitted. */
export function addFoldOptions(command: Command): Command {
  return command
    .option("--folds <k>", "the folds of the cross-validation", wholeNumber(2, 1000), 5)
    .option("--keep-together <column>", "keep the posts of each value of this column, such as an author, in one fold")
    .addOption(seedOption())
    .addOption(jobsOption())
    .addOption(resourcesOption());
}

export const baseOption = (help = 'fit on the encoder of this model: "deep", or a model file'): Option =>
  new Option("--base <model>", help);

type SystemOptions = ConfigurationOptions & Pick<FitterOptions, "model" | "base">;

/** What `train` would take for `--config`, if there is none. */
export async function defaultConfiguration({ model, base }: SystemOptions): Promise<string> {
  if ((model ?? base) === undefined) return "default";
  const [{ loadData }, { defaultFor }] = await Promise.all([
    import("../../library/load.js"),
    import("../../library/train.js"),
  ]);
  return defaultFor(await loadData(model ?? base));
}

/** The configuration that `train` would fit with these options. */
export async function fittedConfiguration(options: SystemOptions): Promise<Configuration> {
  const hasBase = (options.model ?? options.base) !== undefined;
  if (options.config === "deep" && !hasBase) {
    throw new UsageError(
      'The configuration "deep" would be fitted on the bundled model.\nGive --base deep in its place.',
    );
  }
  const configuration = await readConfiguration({
    ...options,
    config: options.config ?? (await defaultConfiguration(options)),
  });
  return hasBase ? withBase(configuration) : configuration;
}

export const seedsOption = (help: string): Option => new Option("--seeds <n>", help).argParser(wholeNumber(1, 100));

export const testOption = (): Option =>
  new Option("--test <file>", "train on the files and score these posts, in place of folds; may be repeated")
    .argParser(collect)
    .conflicts(["folds", "keepTogether"]);
