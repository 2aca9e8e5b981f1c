import { type Input, refuseOneText, textOf } from "../../model/async-model.js";
import { engineFor, loadCodeFor } from "../../model/choose-engine.js";
import type { Engine } from "../../model/engine.js";
import { decodeModel, encodeModel, type ModelData } from "../../model/model-file.js";
import type { EmbeddedPrediction, Prediction } from "../../model/prediction.js";
import { Model } from "../../node/platform.js";
import { sharedBytes } from "../../node/threads/shared-bytes.js";
import type { Task, Threads } from "../../work.js";
import { SharedQueue } from "./shared-queue.js";

/** A worker serves one model, and keeps it from its first task on. */
let workerModel: Promise<Model> | undefined;

/** The model in shared bytes, which it reads in place. */
export function modelOfWorker(bytes: SharedArrayBuffer): Promise<Model> {
  async function open(): Promise<Model> {
    const data = decodeModel(new Uint8Array(bytes), "The model", true);
    await loadCodeFor(data);
    return new Model(data, await engineFor(data));
  }
  return (workerModel ??= open());
}

interface Batch {
  readonly model: SharedArrayBuffer;
  readonly inputs: readonly Input[];
  readonly method: "classifyAsync" | "classifyAndEmbed";
}

export const classifyBatch: Task<Batch, Prediction[]> = {
  name: "classify-batch",
  run: async ({ model, inputs, method }) => (await modelOfWorker(model))[method](inputs),
};

/** An input may be a whole post, with fields that need not or cannot go to another thread. */
function question(input: Input): Input {
  if (typeof input === "string") return input;
  const { text, target, mentions, isPiece } = input;
  return { text, target, mentions, isPiece };
}

/** A slow model whose asynchronous methods run on worker threads. */
export class ThreadedModel extends Model {
  readonly #queues: Record<Batch["method"], SharedQueue<Prediction>>;
  #charactersAlone: number;

  /** The threads are not started for the first `charactersAlone`, which the calling thread reads. */
  constructor(data: ModelData, engine: Engine, threads: Threads, charactersAlone: number) {
    super(data, engine);
    let model: SharedArrayBuffer | undefined;
    const queueFor = (method: Batch["method"]): SharedQueue<Prediction> =>
      new SharedQueue(threads.count, (inputs) =>
        threads.run(classifyBatch, { model: (model ??= sharedBytes(encodeModel(data)).buffer), inputs, method }),
      );
    this.#queues = { classifyAsync: queueFor("classifyAsync"), classifyAndEmbed: queueFor("classifyAndEmbed") };
    this.#charactersAlone = charactersAlone;
  }

  override classifyAsync(inputs: Iterable<Input>): Promise<Prediction[]> {
    return this.#spread("classifyAsync", inputs);
  }

  override classifyAndEmbed(inputs: Iterable<Input>): Promise<EmbeddedPrediction[]> {
    return this.#spread("classifyAndEmbed", inputs) as Promise<EmbeddedPrediction[]>;
  }

  async #spread(method: Batch["method"], inputs: Iterable<Input>): Promise<Prediction[]> {
    refuseOneText(inputs, method);
    const questions = Array.from(inputs, question);
    for (const input of questions) this.#charactersAlone -= textOf(input).length + 1;
    return this.#charactersAlone >= 0 ? super[method](questions) : this.#queues[method].ask(questions);
  }
}
