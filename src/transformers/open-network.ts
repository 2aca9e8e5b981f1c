import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, SenttwiError, UsageError } from "../errors.js";
import { downloadsOf } from "./hub.js";
import { exportAdvice, type FileOptions, gatherFiles, type Purpose } from "./model-files.js";
import { Network } from "./network.js";
import { importRuntime } from "./runtime.js";
import type { Source } from "./source.js";

export interface NetworkOptions extends FileOptions {
  /** The threads to use; by default, one a core. */
  readonly jobs?: number;
}

/** Opens a folder, or a model of the Hub, in Transformers.js. */
export async function openNetwork(source: Source, purpose: Purpose, options: NetworkOptions): Promise<Network> {
  const { name } = source;
  const { bits, jobs } = options;
  if (bits !== undefined && bits !== 8 && bits !== 32) throw new UsageError(`bits is 8 or 32, not ${String(bits)}.`);
  const runtime = await importRuntime();
  try {
    const files = await gatherFiles(source, purpose, options);
    const { folder } = files;
    const access = { local_files_only: true };
    const configuration = await runtime.AutoConfig.from_pretrained(folder, access);
    const tokenizer = await runtime.AutoTokenizer.from_pretrained(folder, access);
    const graph = await runtime[purpose.loader].from_pretrained(folder, {
      ...access,
      config: configuration,
      dtype: files.graph.dtype,
      subfolder: files.graph.subfolder,
      // A config.json may ask for a graphics card, and for external data that only another of its graphs has.
      // ONNX Runtime finds a graph's own by itself.
      device: "cpu",
      use_external_data_format: false,
      session_options: { intraOpNumThreads: jobs ?? 0, logSeverityLevel: 4 },
    });
    const paths = files.weights.map((path) => join(folder, path));
    const bytes = paths.reduce((total, path) => total + statSync(path).size, 0);
    const card = { name, revision: files.commit ?? (await digest(paths)), bits: files.graph.bits, bytes };
    return new Network({ card, configuration, files, tokenizer, graph, runtime });
  } catch (error) {
    if (error instanceof SenttwiError) throw error;
    const wayOut = "hub" in source ? `To download it anew, delete ${downloadsOf(source.hub)}` : exportAdvice;
    throw new SenttwiError(`${name} cannot be opened: ${messageOf(error).replace(/\.?\s*$/, "")}.\n${wayOut}`);
  }
}

async function digest(files: readonly string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const file of files) for await (const chunk of createReadStream(file)) hash.update(chunk);
  return `sha256:${hash.digest("hex")}`;
}
