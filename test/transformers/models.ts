import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratchFolder } from "../command.js";

/** What scripts/transformers-env.sh exported. Its labels are NEGATIVE and POSITIVE. */
export const classifier = join(root, ".transformers/sst-2");
export const encoder = "Xenova/all-MiniLM-L6-v2";

/** The classifier in a folder of its own, with a changed configuration or without some files. */
export function variant(changes, without = []) {
  const folder = join(scratchFolder(), "variant");
  mkdirSync(join(folder, "onnx"), { recursive: true });
  for (const file of readdirSync(classifier, { recursive: true, encoding: "utf8" })) {
    if (!["onnx", "config.json", ...without].includes(file)) symlinkSync(join(classifier, file), join(folder, file));
  }
  const configuration = JSON.parse(readFileSync(join(classifier, "config.json"), "utf8"));
  writeFileSync(join(folder, "config.json"), JSON.stringify({ ...configuration, ...changes }));
  return folder;
}

/** The environment of a command whose every request ends as `body` says, and never leaves the process. */
export const withFetch = (body) => ({
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(`globalThis.fetch = async () => { ${body} };`)}`,
});

export const offline = withFetch('throw new TypeError("fetch failed", { cause: new Error("getaddrinfo ENOTFOUND") });');
