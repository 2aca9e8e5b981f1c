import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../../errors.js";
import type { Replicate } from "../../experiments/replicate/figures.js";
import type { AblationSize } from "../../experiments/replicate/senttwi-ablation.js";
import { thesisResults } from "../../experiments/replicate/senttwi-results.js";
import type { FitterOptions } from "../threads/fitter.js";
import { seedsOption } from "./fitting-options.js";
import { wholeNumber } from "./options.js";

// `replicate senttwi --ablation`.

export interface AblationOptions extends AblationSize, Omit<FitterOptions, "model"> {
  readonly ablation?: boolean;
}

const learnerNames = thesisResults.map(({ name }) => name.toLowerCase());

function parseLearners(value: string): string[] {
  const names = value.split(",").map((name) => name.trim().toLowerCase());
  if (names.every((name) => learnerNames.includes(name))) return names;
  throw new InvalidArgumentError(`Give some of ${learnerNames.join(",")}.`);
}

export function addAblationOptions(command: Command): Command {
  const group = "The ablation of senttwi, at full size unless these make it smaller:";
  command.addOption(new Option("--ablation", "run table 5.9 in place of the others").helpGroup(group));
  const sizes = [
    new Option("--learners <names>", `some of ${learnerNames.join(",")}`).argParser(parseLearners),
    seedsOption(),
    new Option("--posts <n>", "train on a sample of about this many posts").argParser(wholeNumber(100)),
    new Option("--estimators <n>", "the most members of an ensemble").argParser(wholeNumber(1)),
  ];
  for (const option of sizes) command.addOption(option.implies({ ablation: true }).helpGroup(group));
  return command;
}

export async function ablationReplication(paper: string, options: AblationOptions): Promise<Replicate> {
  if (paper !== "senttwi")
    throw new UsageError("Only the thesis has an ablation: senttwi replicate senttwi --ablation");
  const [{ replicateAblation }, { withFitter }] = await Promise.all([
    import("../../experiments/replicate/senttwi-ablation.js"),
    import("../threads/fitter.js"),
  ]);
  return (context) =>
    replicateAblation(options, (splits, use) => withFitter(splits, { ...options, onProgress: context.progress }, use))(
      context,
    );
}
