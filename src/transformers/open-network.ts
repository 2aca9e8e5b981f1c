import { createHash } from "node:crypto";
import { createReadStream, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, SenttwiError, UsageError } from "../errors.js";
import { writeWhole } from "../io/bytes/write-whole.js";
import { packageRoot } from "../package-root.js";
import type { Progress } from "../work.js";
import { Network } from "./network.js";
import { type Graph, importRuntime, type NetworkConfiguration, type Runtime } from "./runtime.js";
import { downloadsFolder, type Source } from "./source.js";

export interface NetworkOptions {
  /** The size of a weight. By default 8 where the model has such weights, and else 32. */
  readonly bits?: 8 | 32;
  /** The threads to use; by default, one a core. */
  readonly jobs?: number;
  /** Told of downloads, and of training. */
  readonly onProgress?: Progress;
}

/** What a network must be good for. `check` throws if it is not, before its weights are downloaded. */
export interface Purpose {
  readonly loader: "AutoModel" | "AutoModelForSequenceClassification";
  check(configuration: NetworkConfiguration): void;
}

/** The files that may hold the weights, best first. Transformers.js has them under onnx/, and Optimum at the top. */
export const weightFiles = ["onnx", ""].flatMap((subfolder) =>
  [
    { dtype: "q8", bits: 8, file: "model_quantized.onnx" },
    { dtype: "fp32", bits: 32, file: "model.onnx" },
  ].map(({ file, ...weights }) => ({ ...weights, subfolder, path: join(subfolder, file) })),
);
type WeightFile = (typeof weightFiles)[number];

const exportScript = fileURLToPath(new URL("integrations/onnx/export.py", packageRoot));
const exportAdvice = `Export it to a folder with: python ${exportScript} MODEL FOLDER`;

/** Opens a folder. A model of the Hub is downloaded the first time, and from then on needs no network. */
export async function openNetwork(source: Source, purpose: Purpose, options: NetworkOptions): Promise<Network> {
  const { name, folder, hub } = source;
  const { bits, jobs } = options;
  if (bits !== undefined && bits !== 8 && bits !== 32) throw new UsageError(`bits is 8 or 32, not ${String(bits)}.`);
  const runtime = await importRuntime();
  // It is written last, so it also says that the download is whole.
  const revisionFile = join(folder, `revision-${bits ?? "default"}.txt`);
  const download = hub && !existsSync(revisionFile) ? hub : undefined;
  const location = download?.repository ?? folder;
  const access = download ? downloadAccess(download.revision, options) : { local_files_only: true };
  try {
    const config = await runtime.AutoConfig.from_pretrained(location, access);
    purpose.check(config);
    const session_options = { intraOpNumThreads: jobs ?? 0, logSeverityLevel: 4 };
    const { graph, weights } = await firstWeights(name, bits, ({ dtype, subfolder }) =>
      runtime[purpose.loader].from_pretrained(location, { ...access, config, dtype, subfolder, session_options }),
    );
    if (!download) requireTokenizer(source);
    const tokenizer = await runtime.AutoTokenizer.from_pretrained(location, access);
    if (download) await writeWhole(revisionFile, await commitOf(download, runtime));
    const files = withExternalData(join(folder, weights.path));
    const revision = (hub && readFileSync(revisionFile, "utf8")) || (await digest(files));
    const bytes = files.reduce((total, file) => total + statSync(file).size, 0);
    const card = { name, revision, bits: weights.bits, bytes };
    return new Network({ card, configuration: config, files, tokenizer, graph, runtime });
  } catch (error) {
    throw error instanceof SenttwiError ? error : explained(error, source, download !== undefined);
  }
}

function downloadAccess(revision: string, { onProgress }: NetworkOptions): object {
  const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6);
  return {
    revision,
    cache_dir: downloadsFolder(),
    progress_callback(event: { status: string; file: string; loaded: number; total: number }): void {
      if (event.status !== "progress") return;
      onProgress?.(`MB of ${event.file} downloaded`, megabytes(event.loaded), megabytes(event.total) || Infinity);
    },
  };
}

const isNotFound = (error: unknown): boolean => (error as Error).name === "ModelFileNotFoundError";

async function firstWeights(
  name: string,
  bits: number | undefined,
  load: (weights: WeightFile) => Promise<Graph>,
): Promise<{ graph: Graph; weights: WeightFile }> {
  const candidates = weightFiles.filter((weights) => weights.bits === (bits ?? weights.bits));
  for (const weights of candidates) {
    try {
      return { graph: await load(weights), weights };
    } catch (error) {
      if (!isNotFound(error)) throw error;
    }
  }
  const paths = candidates.filter(({ subfolder }) => subfolder).map(({ path }) => path);
  throw new SenttwiError(`${name} has no ONNX weights: there is no ${paths.join(" or ")}.\n${exportAdvice}`);
}

export const tokenizerFiles = ["tokenizer.json", "tokenizer_config.json"];

function requireTokenizer({ name, folder }: Source): void {
  const missing = tokenizerFiles.find((file) => !existsSync(join(folder, file)));
  if (missing) throw new SenttwiError(`${name} has no ${missing}.\n${exportAdvice}`);
}

/** The commit that a branch or tag stands at, if the Hub tells. */
async function commitOf({ repository, revision }: NonNullable<Source["hub"]>, { env }: Runtime): Promise<string> {
  const url = new URL(`${repository}/resolve/${revision}/config.json`, env.remoteHost);
  const response = await env.fetch(url.href, { method: "HEAD", redirect: "manual" });
  return response.headers.get("x-repo-commit") ?? "";
}

/** A graph past 2 GB keeps its weights in further files, whose names start with its own. */
function withExternalData(path: string): string[] {
  const names = readdirSync(dirname(path)).filter((name) => name.startsWith(basename(path)) && !name.includes(".tmp."));
  return names.toSorted().map((name) => join(dirname(path), name));
}

async function digest(files: readonly string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const file of files) for await (const chunk of createReadStream(file)) hash.update(chunk);
  return `sha256:${hash.digest("hex")}`;
}

function explained(error: unknown, { name, folder, hub }: Source, isDownload: boolean): SenttwiError {
  const { cause } = error as Error;
  const why = messageOf(error).replace(/\.?\s*$/, "");
  if (isDownload && isNotFound(error)) {
    return new SenttwiError(
      `${name} was not found on the Hugging Face Hub: ${why}.\n` +
        "Check the name, and its letter case. For a private or gated model, set HF_TOKEN.",
    );
  }
  // Whatever keeps fetch from a server is the cause of its error.
  if (isDownload && cause) {
    return new SenttwiError(
      `${name} cannot be downloaded: ${why} (${messageOf(cause)}).\n` +
        "Check the network and run this again, or copy the model here and give its folder.",
    );
  }
  if (isNotFound(error) && !hub) {
    return new SenttwiError(`${name} has no config.json, so it is not a transformer's folder.\n${exportAdvice}`);
  }
  const wayOut = hub ? `Try again; to download it anew, first delete ${folder}` : exportAdvice;
  return new SenttwiError(`${name} cannot be opened: ${why}.\n${wayOut}`);
}
