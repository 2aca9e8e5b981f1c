import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { sha256 } from "../../io/bytes/sha256.js";
import { platform } from "../../node/platform.js";
import type { Splits } from "../../pipeline/splits.js";
import { folderFormat, type Identity } from "./identity.js";
import type { Search } from "./search.js";

/** The paths of users' lexicons and saved models, in a configuration or a grid. */
function namedFiles(node: unknown, isPath = false): string[] {
  if (typeof node === "string") return isPath || /\.senttwi$/i.test(node) ? [node] : [];
  if (typeof node !== "object" || node === null) return [];
  return Object.entries(node).flatMap(([key, item]) =>
    namedFiles(item, Array.isArray(node) ? isPath : /(^|\.)(file|model)$/.test(key)),
  );
}

const bytesOf = (model: string | undefined): Promise<Uint8Array> =>
  platform.readModel(model === "bundled" ? undefined : model);

/** The SHA-256 of each lexicon and model that fits of this plan read, apart from the resources. */
export async function fileDigests(plan: unknown, model: string | undefined): Promise<string[]> {
  const paths = [...new Set(namedFiles(plan))].sort();
  // What is no file here, such as a URL, is known by its name.
  const contents = paths.map((path) =>
    path === "bundled" || path === "deep" ? bytesOf(path) : readFile(path).catch(() => path),
  );
  if (JSON.stringify(plan).includes('"pretrained"')) contents.push(bytesOf(model));
  return (await Promise.all(contents)).map(sha256);
}

interface Call extends Pick<Search, "configuration" | "grids" | "seed">, Pick<Identity, "asked"> {
  /** The path of a model that the fits continue from. */
  readonly model?: string;
  /** The group of each post, where the folds keep groups together. */
  readonly groups?: Int32Array;
}

/** The identity of the search that is called for. */
export async function identify(
  { configuration, grids, seed, asked, model, groups }: Call,
  { set, foldOf, foldCount }: Splits,
): Promise<Identity> {
  const posts = createHash("sha256");
  for (const [row, { text }] of set.documents.entries()) {
    posts.update(JSON.stringify([text, set.labelNames[set.labels[row]]]));
  }
  if (groups) posts.update(groups.join());
  return {
    format: folderFormat,
    posts: posts.digest("hex"),
    files: await fileDigests([configuration, grids], model),
    folds: foldCount,
    seed,
    grids: [...grids],
    asked,
    configuration,
    foldOf: [...foldOf],
  };
}
