import { deserialize, serialize } from "node:v8";
import { load, train } from "../library/library.js";
import { withTrainingContext } from "../library/train.js";
import { sharedBytes } from "../node/threads/shared-bytes.js";
import { type Choice, type LabelsSoFar, PostChooser } from "../training/choose-posts.js";
import type { Task, Threads } from "../work.js";
import { assess, type Doubt, findDoubts, type Labelled, type Train } from "./assess.js";
import type { Assessment } from "./protocol.js";

export interface Setting {
  /** The texts to choose from. */
  readonly candidates: readonly string[];
  /** The model that training starts from. */
  readonly model?: string;
  readonly seed: number;
}

/** All the work that needs a model. Arguments and results are plain data, so it can be done on another thread. */
export interface Assistant {
  choose(soFar: LabelsSoFar, count: number): Promise<Choice[]>;
  likeliest(soFar: LabelsSoFar, label: string, count: number): Promise<Choice[]>;
  assess(training: readonly Labelled[], random: readonly Labelled[]): Promise<Assessment | undefined>;
  doubts(training: readonly Labelled[]): Promise<Doubt[]>;
  modelBytes(training: readonly Labelled[]): Promise<Uint8Array>;
}

export async function openAssistant({ candidates, model, seed }: Setting): Promise<Assistant> {
  const base = await load(model);
  // To name a model, the bundled one too, is to keep its labels.
  const options = { model: model === undefined ? undefined : base, seed, jobs: 1 };
  const fit: Train = (examples) => train(examples, options);
  let opened: Promise<PostChooser> | undefined;
  const chooser = () => (opened ??= withTrainingContext(options, (context) => PostChooser.open(candidates, context)));
  return {
    choose: async (soFar, count) => (await chooser()).choose(soFar, count),
    likeliest: async (soFar, label, count) => (await chooser()).likeliest(soFar, label, count),
    assess: (training, random) => assess(training, random, base, fit),
    doubts: (training) => findDoubts(training, seed, fit),
    modelBytes: async (training) => (await fit(training)).toBytes(),
  };
}

interface Call {
  /** A setting in shared memory. Every call has it, so a thread that replaces a dead one needs no telling. */
  readonly setting: Uint8Array;
  readonly method: keyof Assistant;
  readonly inputs: readonly unknown[];
}

let threadsAssistant: Promise<Assistant> | undefined;

export const assistTask: Task<Call, unknown> = {
  name: "assist",
  async run({ setting, method, inputs }) {
    const assistant = await (threadsAssistant ??= openAssistant(deserialize(setting)));
    return Reflect.apply(assistant[method], assistant, inputs);
  },
};

/** An assistant on a worker thread, which serves no other. */
export function assistantOn(thread: Threads, setting: Setting): Assistant {
  const shared = sharedBytes(serialize(setting));
  const remote = <Method extends keyof Assistant>(method: Method): Assistant[Method] =>
    ((...inputs: unknown[]) => thread.run(assistTask, { setting: shared, method, inputs })) as Assistant[Method];
  return {
    choose: remote("choose"),
    likeliest: remote("likeliest"),
    assess: remote("assess"),
    doubts: remote("doubts"),
    modelBytes: remote("modelBytes"),
  };
}
