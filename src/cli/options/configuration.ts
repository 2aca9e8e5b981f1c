import { readFile } from "node:fs/promises";
import type { Command } from "commander";
import type { Configuration } from "../../config/configuration.js";
import { namedConfigurations } from "../../config/named-configurations.js";
import { type Overrides, resolveConfiguration } from "../../config/resolve-configuration.js";
import { messageOf, quote, UsageError } from "../../errors.js";
import { collect } from "./options.js";

export interface ConfigurationOptions {
  readonly config?: string;
  readonly set?: readonly string[];
}

export const configurationNames = `a JSON file, or one of: ${[...namedConfigurations.keys()].join(", ")}`;

export function addConfigurationOptions(command: Command): Command {
  return command
    .option("--config <name|file>", configurationNames)
    .option("--set <path=value>", "change one value of the configuration; may be repeated", collect);
}

/** Tells a file from the name of a configuration or a grid. */
export const isPath = (source: string): boolean => /[./\\]/.test(source);

/** A JSON file that the call names, such as a configuration or a grid. */
export async function readJsonFile(path: string): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new UsageError(
      `${path}: ${isMissing ? "there is no such file." : `it cannot be read as JSON: ${messageOf(error)}`}`,
    );
  }
}

/** The configuration that `--config` and `--set` describe. */
export async function readConfiguration({
  config = "default",
  set = [],
}: ConfigurationOptions): Promise<Configuration> {
  const source = isPath(config) ? await readJsonFile(config) : config;
  return resolveConfiguration(source, parseSettings(set));
}

/** The values that `--set` gives, by their paths. */
export const parseSettings = (set: readonly string[] = []): Overrides => Object.fromEntries(set.map(parseSetting));

function parseSetting(setting: string): [path: string, value: unknown] {
  const equals = setting.indexOf("=");
  if (equals < 1) throw new UsageError(`--set ${quote(setting)} is not path=value, as in --set learner.C=0.5`);
  const [path, value] = [setting.slice(0, equals), setting.slice(equals + 1)];
  try {
    return [path, JSON.parse(value)];
  } catch {
    return [path, value];
  }
}
