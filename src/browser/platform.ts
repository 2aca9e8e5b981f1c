import { messageOf, SenttwiError } from "../errors.js";
import type { Platform } from "../node/platform.js";
import { bundledModelUrl, deepModelUrl } from "../package-root.js";
import { absentResources } from "../resources/absent.js";
import { downloadModel, NoModelError } from "../storage/download.js";
import { statedChecksum } from "../storage/plain-data.js";
import { type Progress, sameThread } from "../work.js";

export { Model } from "../model/model.js";

const ownModels = {
  bundled: {
    url: bundledModelUrl,
    advice: 'import from "senttwi/english", which has the model inside.\nOr pass its URL to load().',
  },
  deep: { url: deepModelUrl, advice: "pass its URL to load()." },
};

async function downloadOwnModel(name: keyof typeof ownModels, onProgress?: Progress): Promise<Uint8Array> {
  const { url, advice } = ownModels[name];
  try {
    return await downloadModel(url(), onProgress);
  } catch (error) {
    // In a bundle that is not a module, there is no URL to start from.
    if (error instanceof SenttwiError && !(error instanceof NoModelError)) throw error;
    throw new SenttwiError(
      `The ${name} model was not found. ${messageOf(error)}\n` +
        `If your bundler did not copy it, ${advice} With esbuild, add --loader:.senttwi=file and write:\n` +
        `  import modelUrl from "senttwi/${name}.senttwi";\n` +
        "  const model = await load(modelUrl);",
    );
  }
}

export const platform: Platform = {
  readModel: (source, onProgress) =>
    source === undefined || source === "deep"
      ? downloadOwnModel(source ?? "bundled", onProgress)
      : downloadModel(source, onProgress),
  hasBundledModel: false,
  isBundledModel: (bytes) => statedChecksum(bytes) === BUNDLED_CHECKSUM,
  openResources: async () => absentResources,
  withThreads: (_jobs, use) => use(sameThread),
};
