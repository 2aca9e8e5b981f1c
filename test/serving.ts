import { spawn } from "node:child_process";
import { once } from "node:events";
import { cli } from "./command.js";

/** Starts the built server, by default on a free port. */
export function startServer(args = [], port = 0) {
  return listening(spawn(process.execPath, [cli, "serve", "--port", String(port), ...args]));
}

/** Waits for a command to print its address. */
export async function listening(child) {
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), exited]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (url === undefined) throw new Error(`The server did not start: ${child.stderr.read()}`);
  return { child, exited, url, port: Number(new URL(url).port) };
}
