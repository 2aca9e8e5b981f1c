import { deserialize, serialize } from "node:v8";
import { messageOf } from "../../errors.js";
import type { Fitter } from "../../experiments/fitting/schedule.js";
import type { Study } from "../../experiments/fitting/study.js";
import { type Chain, type FitChain, type Outcome, workbench } from "../../experiments/fitting/workbench.js";
import { type ContextOptions, withTrainingContext } from "../../library/train.js";
import type { LabelledSet } from "../../pipeline/labelled-set.js";
import { Document } from "../../text/document.js";
import type { Task } from "../../work.js";

/** What a worker can open a training context from. */
export interface FitterOptions extends Omit<ContextOptions, "words"> {
  readonly model?: string;
}

/** All that a worker needs to set up its own workbench. */
interface Parcel extends Omit<Study, "set">, Omit<LabelledSet, "documents"> {
  readonly texts: readonly string[];
  readonly options: FitterOptions;
}

interface Order {
  /** A parcel, serialised into shared memory: every order has it, and none copies it. */
  readonly parcel: Uint8Array;
  readonly chain: Chain;
  readonly deadline: number;
}

/** A worker serves one study, since `withFitter` has threads of its own. */
let workersBench: Promise<FitChain> | undefined;

export const fitChainTask: Task<Order, Outcome[]> = {
  name: "fit-chain",
  async run({ parcel, chain, deadline }) {
    workersBench ??= setUp(deserialize(parcel));
    return (await workersBench)(chain, deadline);
  },
};

function setUp({ texts, options, foldOf, foldCount, ...labelling }: Parcel): Promise<FitChain> {
  const set = { ...labelling, documents: texts.map((text) => new Document(text)) };
  return withTrainingContext({ ...options, jobs: 1 }, async (context) =>
    workbench({ set, foldOf, foldCount }, context),
  );
}

function pack({ set: { documents, ...labelling }, ...folds }: Study, { model, resources }: FitterOptions): Uint8Array {
  const parcel: Parcel = {
    ...labelling,
    ...folds,
    texts: documents.map(({ text }) => text),
    options: { model, resources },
  };
  const bytes = serialize(parcel);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** Lends `use` a way to run a study's fits on `options.jobs` threads. */
export function withFitter<Result>(
  study: Study,
  options: FitterOptions,
  use: (fitter: Fitter) => Promise<Result>,
): Promise<Result> {
  return withTrainingContext(options, (context) => {
    const { threads, progress } = context;
    if (threads.count === 1) return use({ study, progress, lanes: 1, fitChain: workbench(study, context) });
    const parcel = pack(study, options);
    // A fit that kills its thread, as by using up the memory, has failed like any other. The pool starts a new thread.
    const fitChain: FitChain = (chain, deadline) =>
      threads
        .run(fitChainTask, { parcel, chain, deadline })
        .catch((error: unknown) => chain.map(() => ({ error: messageOf(error) })));
    return use({ study, progress, lanes: threads.count, fitChain });
  });
}
