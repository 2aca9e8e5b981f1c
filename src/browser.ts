import { messageOf, SenttwiError } from "./errors.js";
import { downloadModel } from "./library/download.js";
import { type LoadOptions, loadData, type ModelSource } from "./library/load.js";
import type { Platform } from "./library/platform.js";
import type { TrainOptions } from "./library/train.js";
import { engineFor } from "./model/engine.js";
import { Model } from "./model/model.js";
import { withOwnWords } from "./neural/runtime/own-words.js";
import type { Example } from "./pipeline/labelled-set.js";
import { absentResources } from "./resources/absent.js";
import { sameThread } from "./work.js";

export * from "./library/shared-exports.js";
export { Model };

async function downloadBundledModel(): Promise<Uint8Array> {
  try {
    // Some bundlers know this spelling of a URL, and copy the file that it names.
    const url = new URL("../models/bundled.senttwi", import.meta.url);
    const bytes = await downloadModel(url);
    // The server of a single-page application answers every unknown path with its page.
    const isPage = /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(bytes.subarray(0, 100)));
    if (isPage) throw new Error(`${url.href}: the server answered with a page.`);
    return bytes;
  } catch (error) {
    throw new SenttwiError(
      `The bundled model was not found. ${messageOf(error)}\n` +
        "If your bundler did not copy it, pass its URL to load(). With esbuild, add --loader:.senttwi=file and write:\n" +
        '  import modelUrl from "senttwi/bundled.senttwi";\n' +
        "  const model = await load(modelUrl);\n" +
        "Or serve a copy of node_modules/senttwi/models/bundled.senttwi yourself.",
    );
  }
}

const browserPlatform: Platform = {
  readModel: (source) => (source === undefined ? downloadBundledModel() : downloadModel(source)),
  openResources: async () => absentResources,
  withThreads: (_jobs, use) => use(sameThread),
};

/** Loads the bundled model, or one from a URL or bytes. */
export async function load(source?: ModelSource, { words }: LoadOptions = {}): Promise<Model> {
  const data = withOwnWords(await loadData(source, browserPlatform), words);
  return new Model(data, await engineFor(data));
}

/** Fits a new model on labelled posts. */
export async function train(examples: Iterable<Example>, options: TrainOptions = {}): Promise<Model> {
  const { trainData } = await import("./library/train.js");
  const { data } = await trainData(examples, options, browserPlatform);
  return new Model(data, await engineFor(data));
}
