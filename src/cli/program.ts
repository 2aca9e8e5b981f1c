import type { EventEmitter } from "node:events";
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { examples } from "./options/options.js";
import { note } from "./terminal/terminal.js";

/** Every command, in the order of the help. Only the one that is called is loaded. */
const commands: Record<string, () => Promise<{ command: Command }>> = {
  classify: () => import("./commands/classify.js"),
  train: () => import("./commands/train.js"),
  distil: () => import("./commands/distil.js"),
  evaluate: () => import("./commands/evaluate.js"),
  compare: () => import("./commands/compare.js"),
  tune: () => import("./commands/tune.js"),
  ablate: () => import("./commands/ablate.js"),
  replicate: () => import("./commands/replicate.js"),
  features: () => import("./commands/features.js"),
  tag: () => import("./commands/tag.js"),
  report: () => import("./commands/report.js"),
  themes: () => import("./commands/themes.js"),
  serve: () => import("./commands/serve.js"),
  sample: () => import("./commands/sample.js"),
  label: () => import("./commands/label.js"),
  resources: () => import("./commands/resources.js"),
  info: () => import("./commands/info.js"),
};

export async function createProgram(called: string | undefined): Promise<Command> {
  const program = new Command("senttwi")
    .description("Sentiment analysis of social-media posts.")
    .version(manifest.version)
    .addHelpText(
      "after",
      examples(
        'senttwi classify --text "not bad at all"',
        "senttwi classify posts.csv --out results.csv",
        "senttwi train labelled.csv --out mine.senttwi",
        "senttwi report posts.csv --out report.html",
      ),
    );
  const needed = called !== undefined && Object.hasOwn(commands, called) ? [commands[called]] : Object.values(commands);
  for (const loadCommand of needed) program.addCommand((await loadCommand()).command);
  throwOnWrongCall(program, "senttwi");
  return program;
}

function throwOnWrongCall(command: Command, call: string): void {
  command
    .exitOverride()
    .showHelpAfterError(`See: ${call} --help`)
    .configureOutput({ writeErr: (text) => note(text.trimEnd()) });
  refuseRepeats(command);
  for (const subcommand of command.commands) throwOnWrongCall(subcommand, `${call} ${subcommand.name()}`);
}

/** Commander would keep the last value of an option that is given twice, and drop the first in silence. */
function refuseRepeats(command: Command): void {
  for (const option of command.options.filter(({ required, optional }) => required || optional)) {
    // A command that listens for an option itself, as compare does, sees each value.
    if ((command as Command & EventEmitter).listenerCount(`option:${option.name()}`) > 1) continue;
    let earlier: unknown[] = [];
    command.on(`option:${option.name()}`, () => {
      const values = [command.getOptionValue(option.attributeName())].flat();
      // An option that gathers its values still has the earlier ones.
      if (
        earlier.length > 0 &&
        (values.length <= earlier.length || earlier.some((value, index) => value !== values[index]))
      ) {
        command.error(`error: option '${option.flags}' is given twice, but takes one value`);
      }
      earlier = values;
    });
  }
}
