import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

/** Has the command report on itself as it ends. On Linux, maxRSS would start from this process's own peak. */
const reporter = `
  import { existsSync, readFileSync, writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
    const kilobytes = Number(/VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? maxRSS);
    writeSync(3, JSON.stringify({ cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: (kilobytes * 1024) / 1e6 }));
  });`;

/** Writes to a process and reads from it. Its input is closed afterwards. */
export type Driver = (child: ChildProcessWithoutNullStreams) => Promise<void>;

/** Runs Node, start-up included. Without a driver, its standard output is thrown away. */
export async function measureNode(args: readonly string[], drive?: Driver): Promise<Cost> {
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", `data:text/javascript,${encodeURIComponent(reporter)}`, ...args], {
    stdio: ["pipe", drive ? "pipe" : "ignore", "pipe", "pipe"],
  }) as ChildProcessWithoutNullStreams;
  const driven = Promise.resolve(drive?.(child)).then(() => child.stdin.end());
  const [[status], stderr, report] = await Promise.all([
    once(child, "exit"),
    text(child.stderr),
    text(child.stdio[3] as Readable),
  ]);
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  await driven;
  return { seconds: (performance.now() - start) / 1000, ...JSON.parse(report) };
}

/** The same for the built command. */
export const measureCommand = (args: readonly string[], drive?: Driver): Promise<Cost> =>
  measureNode([cli, ...args], drive);
