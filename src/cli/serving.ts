import { Option } from "commander";
import type { App } from "../server/app.js";
import { wholeNumber } from "./options/options.js";
import { note, print } from "./terminal/terminal.js";

export const portOption = (usual: number): Option =>
  new Option("--port <n>", "the port; 0 takes any free one").argParser(wholeNumber(0, 65_535)).default(usual);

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

/** Prints the address, and resolves when a signal has come and the open requests are answered. */
export async function serveUntilStopped(app: App, host: string, port: number): Promise<void> {
  const { listen } = await import("../server/listen.js");
  const server = await listen(app, host, port);
  const stopped = stopSignal();
  print(`Listening on ${server.url}`);
  await stopped;
  const finished = server.stop(graceMilliseconds);
  note("Stopping once open requests are answered.");
  await finished;
}
