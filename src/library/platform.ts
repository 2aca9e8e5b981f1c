import type { Resources } from "../resources/types.js";
import type { Threads } from "../work.js";

/** What Node and a browser each provide in their own way. */
export interface Platform {
  /** The bytes at a path or URL; without one, the bundled model's. */
  readModel(source: string | URL | undefined): Promise<Uint8Array>;
  openResources(folder: string | undefined): Promise<Resources>;
  withThreads<Result>(jobs: number | undefined, use: (threads: Threads) => Promise<Result>): Promise<Result>;
}
