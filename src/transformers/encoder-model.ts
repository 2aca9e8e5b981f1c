import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { messageOf, SenttwiError } from "../errors.js";
import { fileFault } from "../io/bytes/file-faults.js";
import { writeWhole } from "../io/bytes/write-whole.js";
import { learners } from "../learners/index.js";
import { dot, range } from "../math/vector.js";
import { encoderModelStamp } from "../model/model-file.js";
import type { FittedPart } from "../pipeline/classifier.js";
import { decodePlainData, encodePlainData } from "../storage/plain-data.js";
import { externalData } from "./external-data.js";
import { graphFiles, type ModelFiles, tokenizerFiles } from "./model-files.js";
import type { Network } from "./network.js";
import { type NetworkOptions, openNetwork } from "./open-network.js";
import { meanPooling, type Pooling } from "./pooling.js";
import { Transformer, type TransformerCard } from "./transformer.js";

/** A learner on an encoder's embeddings, as plain data. The encoder is inside, so opening it downloads nothing. */
export interface EncoderModelData {
  readonly labels: readonly string[];
  readonly card: TransformerCard;
  readonly learner: FittedPart;
  readonly pooling: Pooling;
  /** The content of each of `settingsFiles`, of the graph, and of the external data that the graph names. */
  readonly files: readonly Uint8Array[];
}

const settingsFiles = ["config.json", ...tokenizerFiles];

export function packEncoder({ folder, weights }: ModelFiles): Promise<Uint8Array[]> {
  return Promise.all([...settingsFiles, ...weights].map((path) => readFile(join(folder, path))));
}

/** A model file cannot choose where it is unpacked: `externalData` refuses a path that leaves the folder. */
async function unpackEncoder({ card, files }: EncoderModelData, folder: string, name: string): Promise<void> {
  let next = 0;
  async function unpack(path: string): Promise<void> {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, files[next++] ?? "");
  }
  for (const path of settingsFiles) await unpack(join(folder, path));
  const graph = join(folder, (graphFiles.find(({ bits }) => bits === card.bits) ?? graphFiles[0]).path);
  await unpack(graph);
  for (const path of await externalData(graph, name)) await unpack(join(dirname(graph), path));
}

/** A text's pooled states at length 1, as Sentence-BERT has it (Reimers and Gurevych 2019). */
export function embedding(pooled: Float64Array): Float32Array {
  const length = Math.sqrt(dot(pooled, pooled)) || 1;
  return Float32Array.from(pooled, (value) => value / length);
}

/** A classifier of your own labels on a sentence encoder. */
export class EncoderModel extends Transformer {
  readonly #data: EncoderModelData;

  /** Use `trainOnEncoder` or `loadTransformer`. */
  constructor(network: Network, data: EncoderModelData) {
    const { labels, learner, card, pooling } = data;
    const scoreRow = learners[learner.type].scorer(learner.fitted);
    function scores(pooled: Float64Array): Float64Array {
      const out = new Float64Array(labels.length);
      scoreRow({ indices: range(pooled.length), values: embedding(pooled) }, out);
      return out;
    }
    super(network, { labels, reading: pooling, scores }, card);
    this.#data = data;
  }

  toBytes(): Uint8Array {
    return encodePlainData(this.#data, encoderModelStamp);
  }

  /** Writes a model file, whole or not at all. */
  save(path: string): Promise<void> {
    return writeWhole(path, this.toBytes());
  }
}

export async function openEncoderModel(path: string, options: NetworkOptions): Promise<EncoderModel> {
  const bytes = await readFile(path).catch((error: unknown) => Promise.reject(fileFault(error, path, "read")));
  const data = decodeEncoderModel(bytes, path);
  // Transformers.js opens only folders.
  const folder = await mkdtemp(join(tmpdir(), "senttwi-encoder-"));
  try {
    await unpackEncoder(data, folder, path);
    const purpose = { loader: "AutoModel", check: () => {} } as const;
    return new EncoderModel(await openNetwork({ name: path, folder }, purpose, { jobs: options.jobs }), data);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function decodeEncoderModel(bytes: Uint8Array, path: string): EncoderModelData {
  try {
    const { version, data } = decodePlainData(bytes, encoderModelStamp);
    return { ...(data as EncoderModelData), ...(version === 1 && { pooling: meanPooling }) };
  } catch (error) {
    throw new SenttwiError(`${path}: ${messageOf(error)}\nUse a whole copy of a file that senttwi train --base wrote.`);
  }
}
