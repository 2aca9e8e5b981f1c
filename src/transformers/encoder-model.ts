import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { messageOf, SenttwiError } from "../errors.js";
import { fileFault } from "../io/bytes/file-faults.js";
import { writeWhole } from "../io/bytes/write-whole.js";
import { learners } from "../learners/index.js";
import { dot, range } from "../math/vector.js";
import { encoderModelStamp } from "../model/model-file.js";
import type { FittedPart } from "../pipeline/classifier.js";
import { decodePlainData, encodePlainData } from "../storage/plain-data.js";
import type { Network } from "./network.js";
import { type NetworkOptions, openNetwork, tokenizerFiles, weightFiles } from "./open-network.js";
import { Transformer, type TransformerCard } from "./transformer.js";

/** A learner on an encoder's embeddings, as plain data. The encoder is inside, so opening it downloads nothing. */
export interface EncoderModelData {
  readonly labels: readonly string[];
  readonly card: TransformerCard;
  readonly learner: FittedPart;
  /** The content of each file that `packedPaths` lists. */
  readonly files: readonly Uint8Array[];
}

/** A model file holds no paths, so it cannot choose where it is unpacked. */
const packedPaths = (bits: number): string[] => [
  "config.json",
  ...tokenizerFiles,
  (weightFiles.find((weights) => weights.bits === bits) ?? weightFiles[0]).path,
];

export function packEncoder({ card, files }: Network, folder: string): Promise<Uint8Array[]> {
  if (files.length > 1) {
    throw new SenttwiError(
      `${card.name} has further weights in ${basename(files[1])}, which a model file cannot hold.\nChoose a smaller encoder.`,
    );
  }
  const paths = packedPaths(card.bits).map((path) => join(folder, path));
  return Promise.all(paths.with(-1, files[0]).map((path) => readFile(path)));
}

/** The mean of a text's last hidden states, at length 1, as Sentence-BERT has it (Reimers and Gurevych 2019). */
export function embedding(mean: Float64Array): Float32Array {
  const length = Math.sqrt(dot(mean, mean)) || 1;
  return Float32Array.from(mean, (value) => value / length);
}

/** A classifier of your own labels on a sentence encoder. */
export class EncoderModel extends Transformer {
  readonly #data: EncoderModelData;

  /** Use `trainOnEncoder` or `loadTransformer`. */
  constructor(network: Network, data: EncoderModelData) {
    const { labels, learner, card } = data;
    const scoreRow = learners[learner.type].scorer(learner.fitted);
    function scores(mean: Float64Array): Float64Array {
      const out = new Float64Array(labels.length);
      scoreRow({ indices: range(mean.length), values: embedding(mean) }, out);
      return out;
    }
    super(network, { labels, output: "last_hidden_state", scores }, card);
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
    for (const [index, file] of packedPaths(data.card.bits).entries()) {
      await mkdir(dirname(join(folder, file)), { recursive: true });
      await writeFile(join(folder, file), data.files[index]);
    }
    const purpose = { loader: "AutoModel", check: () => {} } as const;
    return new EncoderModel(await openNetwork({ name: path, folder }, purpose, { jobs: options.jobs }), data);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function decodeEncoderModel(bytes: Uint8Array, path: string): EncoderModelData {
  try {
    return decodePlainData(bytes, encoderModelStamp).data as EncoderModelData;
  } catch (error) {
    throw new SenttwiError(`${path}: ${messageOf(error)}\nUse a whole copy of a file that senttwi train --base wrote.`);
  }
}
