import { deserialize, serialize } from "node:v8";
import { quote, SenttwiError } from "../errors.js";
import { train } from "../library/library.js";
import { loadForRefits } from "../library/refits.js";
import type { Model } from "../model/model.js";
import { sharedBytes } from "../node/threads/shared-bytes.js";
import { type Labelled, learnable, type Train } from "../training/held-out.js";
import type { Task, Threads } from "../work.js";
import { assess, type Doubt, findDoubts } from "./assess.js";
import { type Choice, leastSure, likeliest, nearest, type OpenPost, typicalOf } from "./choose-posts.js";
import type { Assessment } from "./protocol.js";

export interface Setting {
  /** The texts to choose from. */
  readonly candidates: readonly string[];
  /** The model that training continues from. */
  readonly model?: string;
  /** Or the one whose encoder it takes. */
  readonly base?: string;
  readonly seed: number;
}

export interface LabelsSoFar {
  /** Labels that may have no post yet. */
  readonly labels: readonly string[];
  readonly examples: readonly Labelled[];
  /** Further texts that are not to be chosen. */
  readonly passed: readonly string[];
}

/** A model of fewer labelled posts than this chooses none: it has not seen what there is. */
const firstRound = 25;
/** The themes of the first round are those of so many candidates, which the deep model reads in a few seconds. */
export const themeSample = 320;
/** A round scores this many of the open candidates. */
export const mostScored = 4000;
/** The deep model reads this many in half a second, which is as long as other work has to wait. */
const readingStep = 32;

/** All the work that needs a model. Arguments and results are plain data, so it can be done on another thread. */
export interface Assistant {
  /** Has the model read some more candidates, and gives the number that it has. Only those are chosen or found. */
  readOn(): Promise<number>;
  choose(soFar: LabelsSoFar, count: number): Promise<Choice[]>;
  likeliest(soFar: LabelsSoFar, label: string, count: number): Promise<Choice[]>;
  /** The posts that are nearest in meaning to any of the phrases. */
  similar(soFar: LabelsSoFar, phrases: readonly string[], count: number): Promise<Choice[]>;
  assess(training: readonly Labelled[], random: readonly Labelled[]): Promise<Assessment | undefined>;
  doubts(training: readonly Labelled[]): Promise<Doubt[]>;
  modelBytes(training: readonly Labelled[]): Promise<Uint8Array>;
}

export async function openAssistant({ candidates, seed, ...named }: Setting): Promise<Assistant> {
  const { model: base, isDeep } = await loadForRefits(named.model ?? named.base);
  // To name a model, the bundled one too, is to keep its labels.
  const options = { model: named.model ? base : undefined, base: named.base ? base : undefined, seed, jobs: 1 };
  let readCount = isDeep ? 0 : candidates.length;
  const fit: Train = (examples) => train(examples, options);

  function openPosts({ examples, passed }: LabelsSoFar): OpenPost[] {
    const closed = new Set([...passed, ...examples.map(({ text }) => text)]);
    return [...candidates.slice(0, readCount).entries()].filter(([, text]) => !closed.has(text));
  }

  let typical: number[] | undefined;
  /** A typical post of each theme, once enough are read to tell, and then the others. */
  async function typicalFirst(open: readonly OpenPost[]): Promise<OpenPost[]> {
    const sample = candidates.slice(0, themeSample);
    if (readCount >= sample.length) typical ??= await typicalOf(base, sample, firstRound, seed);
    const ranks = new Map(typical?.map((candidate, rank) => [candidate, rank]));
    return open.toSorted(([a], [b]) => (ranks.get(a) ?? firstRound) - (ranks.get(b) ?? firstRound));
  }

  /** A handful of posts would only spoil a model that has these labels already. */
  async function modelOf({ labels, examples }: LabelsSoFar): Promise<Model | undefined> {
    const suits = labels.length === base.labels.length && labels.every((label) => base.labels.includes(label));
    const taught = learnable(examples);
    if (suits && (examples.length < firstRound || taught.length === 0)) return base;
    return taught.length > 0 ? fit(taught) : undefined;
  }

  return {
    async readOn() {
      return (readCount += base.classifyMany(candidates.slice(readCount, readCount + readingStep)).length);
    },
    similar: async (soFar, phrases, count) => nearest(base, openPosts(soFar), phrases).slice(0, count),
    async choose(soFar, count) {
      const [open, trained] = [openPosts(soFar), await modelOf(soFar)];
      const sorted =
        trained && soFar.examples.length >= firstRound ? leastSure(trained, open.slice(0, mostScored)) : [];
      if (sorted.length >= count) return sorted.slice(0, count);
      return (await typicalFirst(open)).slice(0, count).map(([candidate, text]) => {
        const prediction = trained === base ? base.classify(text) : undefined;
        return { candidate, suggestion: prediction?.rejected ? undefined : prediction?.label };
      });
    },
    async likeliest(soFar, label, count) {
      const trained = await modelOf(soFar);
      if (trained?.labels.includes(label)) return likeliest(trained, openPosts(soFar), label).slice(0, count);
      throw new SenttwiError(
        `The model needs two posts of ${quote(label)}, and two of another label. Search for some.`,
      );
    },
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
    readOn: remote("readOn"),
    similar: remote("similar"),
    choose: remote("choose"),
    likeliest: remote("likeliest"),
    assess: remote("assess"),
    doubts: remote("doubts"),
    modelBytes: remote("modelBytes"),
  };
}
