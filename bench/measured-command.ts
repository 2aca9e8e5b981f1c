import { spawnSync } from "node:child_process";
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

/** Runs the built command, start-up included, and throws its standard output away. */
export function measureCommand(args: readonly string[]): Cost {
  const start = performance.now();
  const { status, stderr, output } = spawnSync(
    process.execPath,
    ["--import", `data:text/javascript,${encodeURIComponent(reporter)}`, cli, ...args],
    { stdio: ["ignore", "ignore", "pipe", "pipe"], encoding: "utf8" },
  );
  if (status !== 0) throw new Error(`senttwi ${args.join(" ")} failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, ...JSON.parse(String(output[3])) };
}
