import { messageOf, NeedsTransformerError, SenttwiError } from "../errors.js";
import { Model as PortableModel } from "../model/model.js";
import type { Resources } from "../resources/types.js";
import { downloadModel } from "../storage/download.js";
import { refuseOversize } from "../storage/plain-data.js";
import type { Progress, Threads } from "../work.js";
import { fs } from "./fs.js";
import { ownFile } from "./own-file.js";

/** A trained model. It never changes. */
export class Model extends PortableModel {
  /** Writes a model file, whole or not at all. A browser's models lack this method. */
  async save(path: string): Promise<void> {
    const { writeWhole } = await import("../io/bytes/write-whole.js");
    await writeWhole(path, this.toBytes());
  }
}

/** What Node and a browser each provide in their own way. The build for browsers swaps in browser/platform.ts. */
export interface Platform {
  /** The bytes at a path or URL; without one, the bundled model's; for "deep", the deep model's. */
  readModel(source: string | URL | undefined, onProgress?: Progress): Promise<Uint8Array>;
  /** Whether the bundled model is at hand, and not downloaded. */
  readonly hasBundledModel: boolean;
  /** Only where the bundled model, once loaded, is to be kept. */
  isBundledModel?(bytes: Uint8Array): boolean;
  openResources(folder: string | undefined): Promise<Resources>;
  withThreads<Result>(jobs: number | undefined, use: (threads: Threads) => Promise<Result>): Promise<Result>;
}

const bundledFile = (): URL | undefined => ownFile("models/bundled.senttwi");

function deepFile(): URL {
  const file = ownFile("models/deep.senttwi");
  if (file) return file;
  throw new SenttwiError(
    "The deep model's file, models/deep.senttwi, is not beside senttwi's code.\n" +
      "Install senttwi again. In a bundle, keep senttwi external, or copy that file and give its path to load().",
  );
}

export const platform: Platform = {
  hasBundledModel: true,
  async readModel(named, onProgress) {
    const source = named === "deep" ? deepFile() : (named ?? bundledFile());
    if (source === undefined) return (await import("../storage/embedded-model.js")).englishBytes();
    if (/^https?:\/\//i.test(String(source))) return downloadModel(source, onProgress);
    const file = String(source).startsWith("file:") ? new URL(source) : source;
    if (String(source).startsWith("hf:")) throw new NeedsTransformerError(String(source));
    try {
      refuseOversize(fs.statSync(file).size);
      return fs.readFileSync(file);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EISDIR") throw new NeedsTransformerError(String(source));
      const isMissing = code === "ENOENT";
      const cause = isMissing
        ? "there is no such model file.\nCheck the path, or make one with senttwi train. A model on the Hugging Face Hub is hf:OWNER/NAME."
        : messageOf(error);
      throw new SenttwiError(`${String(source)}: ${cause}`);
    }
  },
  openResources: async (folder) => (await import("../resources/open.js")).openResources(folder),
  withThreads: async (jobs, use) => (await import("./threads/pool.js")).withThreads(jobs, use),
};
