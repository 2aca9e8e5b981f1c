import { Command } from "commander";
import { UsageError } from "../../errors.js";
import { addFallbackOptions, type ModelOptions, modelOption, modelTitle, openModel } from "../options/model.js";
import { examples, wholeNumber } from "../options/options.js";
import { note, print } from "../terminal/terminal.js";

interface ServeOptions extends ModelOptions {
  readonly port: number;
  readonly host: string;
}

/** Below the 30 seconds after which Kubernetes kills a process. */
const graceMilliseconds = 25_000;

/** Resolves on the first SIGTERM or SIGINT. A second one ends the process at once, as by default. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve();
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
}

export const command: Command = new Command("serve")
  .description("label posts over HTTP, with a page on which to try one")
  .addOption(modelOption())
  .option("--port <n>", "the port; 0 takes any free one", wholeNumber(0, 65_535), 8080)
  .option("--host <address>", "the address; 0.0.0.0 lets other machines in", "127.0.0.1")
  .addHelpText(
    "after",
    examples(
      "senttwi serve",
      "senttwi serve --model mine.senttwi --port 3000",
      `curl http://127.0.0.1:8080/classify -d '{"texts": ["not bad at all"]}'`,
    ),
  )
  .action(async (options: ServeOptions) => {
    const { port, host } = options;
    // Node takes an empty host, as from an unset shell variable, to mean every interface.
    if (host.trim() === "") throw new UsageError("--host is empty. Give an address, such as 127.0.0.1.");
    const [{ createApp }, { listen }] = await Promise.all([
      import("../../server/app.js"),
      import("../../server/listen.js"),
    ]);
    const app = await createApp(await openModel(options), modelTitle(options), (error) =>
      note(`senttwi: ${error.stack}`),
    );
    const server = await listen(app, host, port);
    const stopped = stopSignal();
    print(`Listening on ${server.url}`);
    await stopped;
    const finished = server.stop(graceMilliseconds);
    note("Stopping once open requests are answered.");
    await finished;
  });

addFallbackOptions(command);
