import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Options, Tinypool } from "tinypool";
import { messageOf, SenttwiError, UsageError } from "../../errors.js";
import { sameThread, type Task, type Threads } from "../../work.js";
import { ownFile } from "../own-file.js";

export interface Request {
  readonly task: string;
  readonly input: unknown;
}

/** An error loses its class between threads, so a fault travels as data. */
export type Reply = { readonly output: unknown } | { readonly fault: string; readonly message: string };

/** For a stream of small tasks: each thread has its next ones at hand, and little garbage to hold. */
export const streaming: Partial<Options> = {
  concurrentTasksPerWorker: 3,
  resourceLimits: { maxYoungGenerationSizeMb: 16 },
};

/** A bundle has none, and so works on one thread. */
const workerFile = (): string | undefined => ownFile("dist/worker.js")?.href;

/** Lends worker threads to `use`. They start with the first task and end when `use` does. */
export async function withThreads<Result>(
  jobs: number | undefined,
  use: (threads: Threads) => Promise<Result>,
  tuning: Partial<Options> = {},
): Promise<Result> {
  const count = jobs ?? availableParallelism();
  return count <= 1 || !workerFile() ? use(sameThread) : withWorkers(count, use, tuning);
}

/** The same, but even a single thread is a worker, so the calling one stays free. */
export async function withWorkers<Result>(
  count: number,
  use: (threads: Threads) => Promise<Result>,
  tuning: Partial<Options> = {},
): Promise<Result> {
  const workers = lastingWorkers(count, tuning);
  try {
    return await use(workers);
  } finally {
    await workers.end();
  }
}

/** Workers that start one by one, as the tasks need them. While they are idle, they keep no process from ending. */
export function lastingWorkers(
  count: number,
  tuning: Partial<Options> = {},
): Threads & { readonly end: () => Promise<void> } {
  let pool: Promise<Tinypool> | undefined;
  let hasEnded = false;
  async function run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output> {
    // Tinypool would start new threads for a task that comes late, such as a page's retraining.
    if (hasEnded) throw new SenttwiError("The worker threads have ended.");
    pool ??= startPool(count, tuning);
    const request: Request = { task: task.name, input };
    const workers = await pool;
    const running = workers.run(request);
    reportExits(workers);
    const reply: Reply = await running.catch((error: unknown) => {
      throw new SenttwiError(`A worker thread died: ${messageOf(error)}\nRun it again, perhaps with fewer --jobs.`);
    });
    if ("output" in reply) return reply.output as Output;
    throw reply.fault === "UsageError" ? new UsageError(reply.message) : new SenttwiError(reply.message);
  }
  async function end(): Promise<void> {
    hasEnded = true;
    await (await pool)?.destroy();
  }
  return { count, run, end };
}

async function startPool(count: number, tuning: Partial<Options>): Promise<Tinypool> {
  const filename = workerFile() as string;
  // Tinypool runs only from its own folder, so bundlers are not to see it.
  const { Tinypool } = createRequire(filename)("tinypool") as typeof import("tinypool");
  const sizes = { minThreads: 1, maxThreads: count, idleTimeout: 2 ** 31 - 1 };
  // The pool replaces a worker that dies while it has no task, and nothing is lost.
  return new Tinypool({ ...tuning, filename, ...sizes }).on("error", () => {});
}

const watched = new WeakSet<object>();

/** Tinypool fails a task whose thread throws, but would wait for ever on one whose thread just ends. */
function reportExits(pool: Tinypool): void {
  for (const thread of pool.threads) {
    if (watched.has(thread)) continue;
    watched.add(thread);
    thread.once("exit", (code: number) => {
      if (pool.threads.includes(thread)) thread.emit("error", new Error(`it ended with status ${code}.`));
    });
  }
}
