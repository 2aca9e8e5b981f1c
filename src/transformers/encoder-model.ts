import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { AsyncEncoder } from "../encoders/encoder.js";
import { messageOf, SenttwiError } from "../errors.js";
import { fileFault } from "../io/bytes/file-faults.js";
import { writeWhole } from "../io/bytes/write-whole.js";
import { learners } from "../learners/index.js";
import { range } from "../math/vector.js";
import { encoderModelStamp, modelStamp } from "../model/model-file.js";
import type { FittedPart } from "../pipeline/classifier.js";
import { decodePlainData, encodePlainData, hasFormat } from "../storage/plain-data.js";
import { externalData } from "./external-data.js";
import { graphFiles, type ModelFiles, tokenizerFiles } from "./model-files.js";
import type { Network } from "./network.js";
import { onnxEncoder } from "./onnx-encoder.js";
import { type NetworkOptions, openNetwork } from "./open-network.js";
import { meanPooling, type Pooling } from "./pooling.js";
import { type Scorer, Transformer, type TransformerCard } from "./transformer.js";

/** A learner on an encoder's embeddings, as plain data. The encoder is inside, so opening it downloads nothing. */
export interface EncoderModelData {
  readonly labels: readonly string[];
  readonly card: TransformerCard;
  readonly learner: FittedPart;
  readonly encoder: {
    readonly type: "onnx";
    readonly pooling: Pooling;
    /** The content of each of `settingsFiles`, of the graph, and of the external data that the graph names. */
    readonly files: readonly Uint8Array[];
  };
}

const settingsFiles = ["config.json", ...tokenizerFiles];

export function packEncoder({ folder, weights }: ModelFiles): Promise<Uint8Array[]> {
  return Promise.all([...settingsFiles, ...weights].map((path) => readFile(join(folder, path))));
}

/** A model file cannot choose where it is unpacked: `externalData` refuses a path that leaves the folder. */
async function unpackEncoder({ card, encoder }: EncoderModelData, folder: string, name: string): Promise<void> {
  let next = 0;
  async function unpack(path: string): Promise<void> {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, encoder.files[next++] ?? "");
  }
  for (const path of settingsFiles) await unpack(join(folder, path));
  const graph = join(folder, (graphFiles.find(({ bits }) => bits === card.bits) ?? graphFiles[0]).path);
  await unpack(graph);
  for (const path of await externalData(graph, name)) await unpack(join(dirname(graph), path));
}

/** A classifier of your own labels on a sentence encoder. */
export class EncoderModel extends Transformer {
  readonly encoder: AsyncEncoder;
  readonly #data: EncoderModelData;

  /** Use `trainOnEncoder` or `loadTransformer`. */
  constructor(network: Network, encoder: AsyncEncoder, data: EncoderModelData) {
    const { labels, learner, card } = data;
    const [scoreRow, indices] = [learners[learner.type].scorer(learner.fitted), range(encoder.width)];
    const score: Scorer = async (texts) =>
      (await encoder.encode(texts)).map((encoded) => {
        const scores = new Float64Array(labels.length);
        scoreRow({ indices, values: encoded.vector }, scores);
        return { ...encoded, scores };
      });
    super(network, labels, score, card);
    this.encoder = encoder;
    this.#data = data;
  }

  toBytes(): Uint8Array {
    return encodePlainData(this.#data, modelStamp, { architecture: `${this.#data.learner.type} on (onnx encoder)` });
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
    const network = await openNetwork({ name: path, folder }, purpose, { jobs: options.jobs });
    return new EncoderModel(network, await onnxEncoder(network, data.encoder.pooling), data);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

type FirstData = Omit<EncoderModelData, "encoder"> & Pick<EncoderModelData["encoder"], "files">;

function decodeEncoderModel(bytes: Uint8Array, path: string): EncoderModelData {
  try {
    if (hasFormat(bytes, encoderModelStamp)) {
      const { files, ...rest } = decodePlainData(bytes, encoderModelStamp).data as FirstData;
      return { ...rest, encoder: { type: "onnx", pooling: meanPooling, files } };
    }
    const data = decodePlainData(bytes, modelStamp).data as EncoderModelData;
    if (data.encoder?.type === "onnx") return data;
    throw new Error("this model needs no transformer, and opens with load.");
  } catch (error) {
    throw new SenttwiError(`${path}: ${messageOf(error)}\nUse a whole copy of a file that senttwi train --base wrote.`);
  }
}
