import { messageOf, SenttwiError } from "../errors.js";
import type { Platform } from "../node/platform.js";
import { bundledModelUrl } from "../package-root.js";
import { absentResources } from "../resources/absent.js";
import { downloadModel, NoModelError } from "../storage/download.js";
import { statedChecksum } from "../storage/plain-data.js";
import { sameThread } from "../work.js";

export { Model } from "../model/model.js";

async function downloadBundledModel(): Promise<Uint8Array> {
  try {
    return await downloadModel(bundledModelUrl());
  } catch (error) {
    // In a bundle that is not a module, there is no URL to start from.
    if (error instanceof SenttwiError && !(error instanceof NoModelError)) throw error;
    throw new SenttwiError(
      `The bundled model was not found. ${messageOf(error)}\n` +
        'If your bundler did not copy it, import from "senttwi/english", which has the model inside.\n' +
        "Or pass its URL to load(). With esbuild, add --loader:.senttwi=file and write:\n" +
        '  import modelUrl from "senttwi/bundled.senttwi";\n' +
        "  const model = await load(modelUrl);",
    );
  }
}

export const platform: Platform = {
  readModel: (source) => (source === undefined ? downloadBundledModel() : downloadModel(source)),
  hasBundledModel: false,
  isBundledModel: (bytes) => statedChecksum(bytes) === BUNDLED_CHECKSUM,
  openResources: async () => absentResources,
  withThreads: (_jobs, use) => use(sameThread),
};
