import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, SenttwiError } from "../errors.js";
import { packageRoot } from "../package-root.js";
import type { Progress } from "../work.js";
import { externalData, staysInside } from "./external-data.js";
import { hubSnapshot, type Snapshot } from "./hub.js";
import { meanPooling, type Pooling, statedPooling } from "./pooling.js";
import type { NetworkConfiguration } from "./runtime.js";
import type { Source } from "./source.js";

export interface FileOptions {
  /** The size of a weight. By default 8 where the model has such weights, and else 32. */
  readonly bits?: 8 | 32;
  /** Told of downloads, and of training. */
  readonly onProgress?: Progress;
}

/** What a network must be good for. `check` throws if it is not, before its weights are downloaded. */
export interface Purpose {
  readonly loader: "AutoModel" | "AutoModelForSequenceClassification";
  check(configuration: NetworkConfiguration): void;
}

/** The files that may hold the graph, best first. Transformers.js has them under onnx/, and Optimum at the top. */
export const graphFiles = ["onnx", ""].flatMap((subfolder) =>
  [
    { dtype: "q8", bits: 8, file: "model_quantized.onnx" },
    { dtype: "int8", bits: 8, file: "model_int8.onnx" },
    { dtype: "uint8", bits: 8, file: "model_uint8.onnx" },
    { dtype: "fp32", bits: 32, file: "model.onnx" },
  ].map(({ file, ...graph }) => ({ ...graph, subfolder, path: posix.join(subfolder, file) })),
);
type GraphFile = (typeof graphFiles)[number];

export const tokenizerFiles = ["tokenizer.json", "tokenizer_config.json"];

/** A model whose files are all in one folder. */
export interface ModelFiles {
  readonly folder: string;
  readonly commit?: string;
  readonly graph: GraphFile;
  /** The paths in the folder of the graph, and then of its external data. */
  readonly weights: readonly string[];
  readonly pooling: Pooling;
}

const exportScript = fileURLToPath(new URL("integrations/onnx/export.py", packageRoot));
export const exportAdvice = `Export it to a folder with: python ${exportScript} MODEL FOLDER`;

/** Finds all that a model needs. One of the Hub is downloaded the first time, and from then on needs no network. */
export async function gatherFiles(source: Source, purpose: Purpose, options: FileOptions): Promise<ModelFiles> {
  const { name } = source;
  const snapshot: Snapshot =
    "hub" in source
      ? await hubSnapshot(name, source.hub, options.onProgress)
      : { folder: source.folder, has: async (path) => existsSync(join(source.folder, path)) };
  const { folder, commit } = snapshot;
  async function requireFiles(paths: readonly string[]): Promise<void> {
    for (const path of paths) {
      if (!(await snapshot.has(path))) throw new SenttwiError(`${name} has no ${path}.\n${exportAdvice}`);
    }
  }
  const configuration = await readJson(snapshot, "config.json", name);
  if (!configuration) {
    throw new SenttwiError(`${name} has no config.json, so it is not a transformer's folder.\n${exportAdvice}`);
  }
  purpose.check(configuration);
  const pooling = purpose.loader === "AutoModel" ? await poolingOf(snapshot, name) : meanPooling;
  await requireFiles(tokenizerFiles);
  const graph = await firstGraph(snapshot, name, options.bits);
  const external = (await externalData(join(folder, graph.path), name)).map((path) =>
    posix.join(graph.subfolder, path),
  );
  await requireFiles(external);
  await snapshot.keep?.();
  return { folder, commit, graph, weights: [graph.path, ...external], pooling };
}

async function readJson(snapshot: Snapshot, path: string, name: string): Promise<object | undefined> {
  if (!(await snapshot.has(path))) return undefined;
  try {
    return Object(JSON.parse(await readFile(join(snapshot.folder, path), "utf8")));
  } catch (error) {
    throw new SenttwiError(`${name} has a ${path} that cannot be read: ${messageOf(error)}\n${exportAdvice}`);
  }
}

async function firstGraph(snapshot: Snapshot, name: string, bits?: number): Promise<GraphFile> {
  const candidates = graphFiles.filter((graph) => graph.bits === (bits ?? graph.bits));
  for (const graph of candidates) if (await snapshot.has(graph.path)) return graph;
  const paths = candidates.filter(({ subfolder }) => subfolder).map(({ path }) => path);
  const [kind, wayOut] = bits ? [` of ${bits} bits`, "Try it without --bits."] : ["", exportAdvice];
  throw new SenttwiError(`${name} has no ONNX weights${kind}: there is no ${paths.join(" or ")}.\n${wayOut}`);
}

/** Sentence Transformers lists an encoder's steps in modules.json, each with the folder of its settings. */
async function poolingOf(snapshot: Snapshot, name: string): Promise<Pooling> {
  const modules = Object.values((await readJson(snapshot, "modules.json", name)) ?? []);
  const listed = modules.find((step) => String(step?.type).endsWith(".Pooling"))?.path;
  const folder = typeof listed === "string" && staysInside(listed) ? listed : "1_Pooling";
  return statedPooling({ ...(await readJson(snapshot, `${folder}/config.json`, name)) }, name);
}
