import { messageOf, SenttwiError } from "../errors.js";

// The part of @huggingface/transformers that is used here. Its own types are absent wherever it is not installed.

export interface Tensor {
  readonly data: ArrayLike<number>;
  readonly dims: readonly number[];
}

/** A model's config.json. */
export interface NetworkConfiguration {
  readonly architectures?: readonly string[];
  readonly id2label?: Readonly<Record<string, string>>;
  readonly problem_type?: string;
  readonly max_position_embeddings?: number;
}

export interface Tokenizer {
  readonly model_max_length: number;
  readonly unk_token_id?: number;
  encode(text: string, options: { add_special_tokens: boolean }): number[];
}

export interface Graph {
  forward(inputs: Record<string, Tensor>): Promise<Partial<Record<string, Tensor>>>;
  dispose(): Promise<unknown>;
}

interface Pretrained<Part> {
  from_pretrained(location: string, options: object): Promise<Part>;
}

export interface Runtime {
  readonly AutoConfig: Pretrained<NetworkConfiguration>;
  readonly AutoTokenizer: Pretrained<Tokenizer>;
  readonly AutoModel: Pretrained<Graph>;
  readonly AutoModelForSequenceClassification: Pretrained<Graph>;
  readonly Tensor: new (type: "int64", data: BigInt64Array, dims: number[]) => Tensor;
}

const packageName = "@huggingface/transformers";

export async function importRuntime(): Promise<Runtime> {
  // Unless told so before it loads, ONNX Runtime reports its use to Microsoft.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  try {
    return await import(packageName);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ERR_MODULE_NOT_FOUND";
    throw new SenttwiError(
      `Transformers are run by the package ${packageName}, which ` +
        `${isMissing ? "is not installed" : `does not load: ${messageOf(error)}`}.\n` +
        `Install it beside senttwi (add -g if senttwi is global): npm install ${packageName}`,
    );
  }
}
