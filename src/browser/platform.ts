import { messageOf, SenttwiError } from "../errors.js";
import type { Platform } from "../node/platform.js";
import { absentResources } from "../resources/absent.js";
import { downloadModel } from "../storage/download.js";
import { sameThread } from "../work.js";

export { Model } from "../model/model.js";

async function downloadBundledModel(): Promise<Uint8Array> {
  try {
    // Some bundlers know this spelling of a URL, and copy the file that it names. It leads there from dist/.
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

export const platform: Platform = {
  readModel: (source) => (source === undefined ? downloadBundledModel() : downloadModel(source)),
  openResources: async () => absentResources,
  withThreads: (_jobs, use) => use(sameThread),
};
