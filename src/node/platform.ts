import { readFileSync, statSync } from "node:fs";
import { messageOf, SenttwiError } from "../errors.js";
import { downloadModel } from "../library/download.js";
import type { Platform } from "../library/platform.js";
import { packageRoot } from "../package-root.js";
import { refuseOversize } from "../storage/plain-data.js";

export const nodePlatform: Platform = {
  async readModel(source = new URL("models/bundled.senttwi", packageRoot)) {
    if (/^https?:\/\//i.test(String(source))) return downloadModel(source);
    const file = String(source).startsWith("file:") ? new URL(source) : source;
    try {
      refuseOversize(statSync(file).size);
      return readFileSync(file);
    } catch (error) {
      const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
      const cause = isMissing
        ? "there is no such model file.\nCheck the path, or make one with senttwi train."
        : messageOf(error);
      throw new SenttwiError(`${String(source)}: ${cause}`);
    }
  },
  openResources: async (folder) => (await import("../resources/open.js")).openResources(folder),
  withThreads: async (jobs, use) => (await import("./threads/pool.js")).withThreads(jobs, use),
};
