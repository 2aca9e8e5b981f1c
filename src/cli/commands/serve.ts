import { Command } from "commander";
import { UsageError } from "../../errors.js";
import { addFallbackOptions, type ModelOptions, modelOption, modelTitle, openModel } from "../options/model.js";
import { examples, jobsOption, quickestJobs } from "../options/options.js";
import { portOption, serveUntilStopped } from "../serving.js";
import { note } from "../terminal/terminal.js";

interface ServeOptions extends ModelOptions {
  readonly port: number;
  readonly host: string;
}

export const command: Command = new Command("serve")
  .description("label posts over HTTP, with a page on which to try one")
  .addOption(modelOption())
  .addOption(jobsOption(quickestJobs))
  .addOption(portOption(8080))
  .option("--host <address>", "the address; 0.0.0.0 lets other machines in", "127.0.0.1")
  .addHelpText(
    "after",
    examples(
      "senttwi serve",
      "senttwi serve --model deep",
      "senttwi serve --model mine.senttwi --port 3000",
      `curl http://127.0.0.1:8080/classify -d '{"texts": ["not bad at all"]}'`,
    ),
  )
  .action(async (options: ServeOptions) => {
    const { port, host } = options;
    // Node takes an empty host, as from an unset shell variable, to mean every interface.
    if (host.trim() === "") throw new UsageError("--host is empty. Give an address, such as 127.0.0.1.");
    const { createApp } = await import("../../server/app.js");
    const app = await createApp(await openModel({ ...options, isServing: true }), modelTitle(options), (error) =>
      note(`senttwi: ${error.stack}`),
    );
    await serveUntilStopped(app, host, port);
  });

addFallbackOptions(command);
