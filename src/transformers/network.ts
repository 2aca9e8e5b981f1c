import { messageOf, SenttwiError } from "../errors.js";
import { addScaled, softmax } from "../math/vector.js";
import { batchesByLength, type Piece, piecesOf } from "./batches.js";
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
  /** The paths of the weights. */
  readonly files: readonly string[];
  readonly tokenizer: Tokenizer;
  readonly graph: Graph;
  readonly runtime: Runtime;
}

/** What a network makes of one text. */
export interface NetworkOutput {
  readonly values: Float64Array;
  /** The share of its tokens that are not the unknown token. */
  readonly coverage: number;
}

/** How each output of a graph becomes one vector for a piece. */
const reductions = {
  logits: (values: Float64Array): Float64Array => softmax(values),
  last_hidden_state(values: Float64Array, width: number): Float64Array {
    const mean = new Float64Array(width);
    for (let at = 0; at < values.length; at += width) addScaled(mean, values.subarray(at), width / values.length);
    return mean;
  },
};
export type OutputName = keyof typeof reductions;

/** A tokenizer and an ONNX graph: from texts of any length to a vector each. */
export class Network {
  readonly card: NetworkCard;
  readonly configuration: NetworkConfiguration;
  readonly files: readonly string[];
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
  async run(texts: readonly string[], output: OutputName): Promise<NetworkOutput[]> {
    const { tokenizer } = this.#parts;
    const distinct = new Map([...new Set(texts)].map((text, index) => [text, index]));
    const ids = Array.from(distinct.keys(), (text) => tokenizer.encode(text, { add_special_tokens: false }));
    const means: Float64Array[] = [];
    for (const batch of batchesByLength(ids.flatMap((own, text) => piecesOf(own, text, this.#longestPiece)))) {
      const { data, dims } = await this.#forward(batch, output);
      const [values, size, width] = [Float64Array.from(data), data.length / batch.length, dims[dims.length - 1]];
      for (const [row, { text, share }] of batch.entries()) {
        means[text] ??= new Float64Array(width);
        addScaled(means[text], reductions[output](values.subarray(row * size, (row + 1) * size), width), share);
      }
    }
    return texts.map((text) => {
      const index = distinct.get(text) as number;
      const unknown = ids[index].filter((id) => id === tokenizer.unk_token_id).length;
      return { values: means[index], coverage: 1 - unknown / (ids[index].length || 1) };
    });
  }

  async #forward(batch: readonly Piece[], output: OutputName): Promise<Tensor> {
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
    if (outputs[output]) return outputs[output];
    const wanted = output === "logits" ? "a text classifier" : "a sentence encoder";
    throw new SenttwiError(`${card.name} has no output named ${output}.\nChoose a model that is ${wanted}.`);
  }

  async dispose(): Promise<void> {
    await this.#parts.graph.dispose();
  }
}
