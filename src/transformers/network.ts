import type { Encoded } from "../encoders/encoder.js";
import { messageOf, SenttwiError } from "../errors.js";
import { addScaled, softmax } from "../math/vector.js";
import { batchesByLength, type Piece, piecesOf } from "./batches.js";
import { maskPost } from "./mask.js";
import type { ModelFiles } from "./model-files.js";
import { type Pooling, pool } from "./pooling.js";
import type { Graph, NetworkConfiguration, Runtime, Tensor, Tokenizer } from "./runtime.js";

/** Which weights a network runs on. */
export interface NetworkCard {
  readonly name: string;
  /** The commit on the Hub, or else a hash of the weights. */
  readonly revision: string;
  readonly bits: number;
  readonly bytes: number;
}

interface Parts {
  readonly card: NetworkCard;
  readonly configuration: NetworkConfiguration;
  readonly files: ModelFiles;
  readonly tokenizer: Tokenizer;
  readonly graph: Graph;
  readonly runtime: Runtime;
}

/** What a network makes of one text. */
export interface NetworkOutput extends Pick<Encoded, "tokens" | "words" | "knownWords"> {
  readonly values: Float64Array;
}

/** What is read from a graph: a classifier's scores, or an encoder's states, pooled. */
export type Reading = "logits" | Pooling;

/** A tokenizer and an ONNX graph: from texts of any length to a vector each. */
export class Network {
  readonly card: NetworkCard;
  readonly configuration: NetworkConfiguration;
  readonly files: ModelFiles;
  readonly #parts: Parts;
  /** The special tokens that go before and after each piece. */
  readonly #frame: { readonly before: number[]; readonly after: number[] };
  readonly #longestPiece: number;

  constructor(parts: Parts) {
    const { tokenizer, configuration } = parts;
    [this.card, this.configuration, this.files, this.#parts] = [parts.card, configuration, parts.files, parts];
    const [bare, framed] = [false, true].map((add_special_tokens) => tokenizer.encode("a", { add_special_tokens }));
    const start = framed.indexOf(bare[0]);
    this.#frame = { before: framed.slice(0, start), after: framed.slice(start + bare.length) };
    // RoBERTa's first two positions hold no token, and many tokenizers state no length.
    const longest = Math.min(tokenizer.model_max_length, (configuration.max_position_embeddings ?? 514) - 2);
    this.#longestPiece = longest - (framed.length - bare.length);
  }

  /** A text that is too long for the graph gets the mean of its pieces. Copies of a text are run once. */
  async run(posts: readonly string[], reading: Reading): Promise<NetworkOutput[]> {
    const texts = posts.map(maskPost);
    const { tokenizer } = this.#parts;
    const distinct = new Map([...new Set(texts)].map((text, index) => [text, index]));
    const ids = Array.from(distinct.keys(), (text) => tokenizer.encode(text, { add_special_tokens: false }));
    const means: Float64Array[] = [];
    for (const batch of batchesByLength(ids.flatMap((own, text) => piecesOf(own, text, this.#longestPiece)))) {
      const { data, dims } = await this.#forward(batch, reading);
      const [values, size, width] = [Float64Array.from(data), data.length / batch.length, dims[dims.length - 1]];
      for (const [row, { text, share }] of batch.entries()) {
        const own = values.subarray(row * size, (row + 1) * size);
        const vector = reading === "logits" ? softmax(own) : pool(own, width, reading);
        means[text] ??= new Float64Array(vector.length);
        addScaled(means[text], vector, share);
      }
    }
    return texts.map((text) => {
      const index = distinct.get(text) as number;
      const knownWords = ids[index].filter((id) => id !== tokenizer.unk_token_id).length;
      return { values: means[index], tokens: ids[index].length, words: ids[index].length, knownWords };
    });
  }

  async #forward(batch: readonly Piece[], reading: Reading): Promise<Tensor> {
    const { graph, runtime, card } = this.#parts;
    const { before, after } = this.#frame;
    const ids = BigInt64Array.from(batch.flatMap((piece) => [...before, ...piece.ids, ...after].map(BigInt)));
    const tensor = (data: BigInt64Array): Tensor =>
      new runtime.Tensor("int64", data, [batch.length, ids.length / batch.length]);
    const outputs = await graph
      .forward({ input_ids: tensor(ids), attention_mask: tensor(ids.map(() => 1n)) })
      .catch((error: unknown) => {
        throw new SenttwiError(`${card.name} cannot be run: ${messageOf(error)}`);
      });
    // Optimum's export of a whole Sentence Transformers model has its own name for the states.
    const output = reading === "logits" ? outputs.logits : (outputs.last_hidden_state ?? outputs.token_embeddings);
    if (output) return output;
    const [name, wanted] =
      reading === "logits" ? [reading, "text classifier"] : ["last_hidden_state", "sentence encoder"];
    throw new SenttwiError(`${card.name} has no output named ${name}.\nChoose a model that is a ${wanted}.`);
  }

  async dispose(): Promise<void> {
    await this.#parts.graph.dispose();
  }
}
