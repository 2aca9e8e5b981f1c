import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Study } from "../fitting/study.js";
import { folderFormat, type Identity } from "./identity.js";
import type { Search } from "./search.js";
import { sha256 } from "./store.js";

/** The paths of users' lexicons and saved models, in a configuration or a grid. */
function namedFiles(node: unknown, isPath = false): string[] {
  if (typeof node === "string") return isPath || /\.senttwi$/i.test(node) ? [node] : [];
  if (typeof node !== "object" || node === null) return [];
  return Object.entries(node).flatMap(([key, item]) =>
    namedFiles(item, Array.isArray(node) ? isPath : /(^|\.)(file|model)$/.test(key)),
  );
}

/** A search's identity. `model` is the path of a model that its fits continue from. */
export async function identify(
  { configuration, grids, seed }: Search,
  { set, foldOf, foldCount }: Study,
  model: string | undefined,
): Promise<Identity> {
  const posts = createHash("sha256");
  for (const [row, { text }] of set.documents.entries()) {
    posts.update(JSON.stringify([text, set.labelNames[set.labels[row]]]));
  }
  const paths = new Set(namedFiles({ model, configuration, grids }));
  // What is no file here, such as a URL, is known by its name.
  const files = await Promise.all(
    [...paths].sort().map(async (path) => sha256(await readFile(path).catch(() => path))),
  );
  return {
    format: folderFormat,
    posts: posts.digest("hex"),
    files,
    folds: foldCount,
    seed,
    grids: [...grids],
    configuration,
    foldOf: [...foldOf],
  };
}
