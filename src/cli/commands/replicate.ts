import { Argument, Command } from "commander";
import { figuresOf, type Replicate } from "../../experiments/replicate/figures.js";
import { withTrainingContext } from "../../library/train.js";
import { type AblationOptions, ablationReplication, addAblationOptions } from "../options/ablation-options.js";
import { examples, jobsOption, jsonOption, resourcesOption, seedOption } from "../options/options.js";
import { paperTables } from "../terminal/paper-tables.js";
import { withProgress } from "../terminal/progress.js";
import { print, printJson } from "../terminal/terminal.js";

interface Options extends AblationOptions {
  readonly json?: boolean;
}

/** Each paper's experiments. Only the ones that are called for are loaded. */
const papers: Record<string, (options: Options) => Promise<Replicate>> = {
  senttwi: async () => (await import("../../experiments/replicate/senttwi.js")).replicateSenttwi,
  iip: async () => (await import("../../experiments/replicate/iip.js")).replicateIip,
};

export const command: Command = new Command("replicate")
  .description("run a paper's experiments, and print its tables with our figures beside its own")
  .addArgument(new Argument("<paper>", "the paper").choices(Object.keys(papers)))
  .addOption(resourcesOption())
  .addOption(seedOption())
  .addOption(jobsOption())
  .addOption(jsonOption())
  .addHelpText("after", examples("senttwi replicate senttwi", "senttwi replicate iip --json > figures.json"))
  .action(async (paper: string, options: Options) => {
    const replicate = await (options.ablation ? ablationReplication(paper, options) : papers[paper](options));
    const replication = await withProgress((onProgress) => withTrainingContext({ ...options, onProgress }, replicate));
    if (options.json) printJson({ figures: figuresOf(replication) });
    else print(paperTables(replication));
  });

addAblationOptions(command);
