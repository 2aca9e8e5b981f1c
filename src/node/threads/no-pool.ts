import { sameThread, type Threads } from "../../work.js";

/** Stands in for pool.ts in the CommonJS build. */
export function withThreads<Result>(_jobs: unknown, use: (threads: Threads) => Promise<Result>): Promise<Result> {
  return use(sameThread);
}
