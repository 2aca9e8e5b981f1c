import { deserialize, serialize } from "node:v8";
import { messageOf } from "../../errors.js";
import { type Chain, type FitChain, foldRunner, type Outcome } from "../../experiments/fitting/fold-runner.js";
import type { Fitter } from "../../experiments/fitting/schedule.js";
import { type ContextOptions, withTrainingContext } from "../../library/train.js";
import { sharedBytes } from "../../node/threads/shared-bytes.js";
import type { LabelledSet } from "../../pipeline/labelled-set.js";
import type { Splits } from "../../pipeline/splits.js";
import { Document } from "../../text/document.js";
import type { Task } from "../../work.js";

/** What a worker can open a training context from. */
export interface FitterOptions extends Omit<ContextOptions, "words"> {
  readonly model?: string;
  readonly base?: string;
}

/** All that a worker needs to set up its own fold runner. */
interface WorkerState extends Omit<Splits, "set">, Omit<LabelledSet, "documents"> {
  readonly posts: readonly Pick<Document, "text" | "mentions">[];
  readonly options: FitterOptions;
}

interface FitRequest {
  /** Serialised into shared memory: every request has it, and none copies it. */
  readonly state: Uint8Array;
  readonly chain: Chain;
  readonly deadline: number;
}

/** A worker serves one set of splits, since `withFitter` has threads of its own. */
let runner: Promise<FitChain> | undefined;

export const fitChainTask: Task<FitRequest, Outcome[]> = {
  name: "fit-chain",
  async run({ state, chain, deadline }) {
    runner ??= setUp(deserialize(state));
    return (await runner)(chain, deadline);
  },
};

function setUp({ posts, options, foldOf, foldCount, copies, ...labelling }: WorkerState): Promise<FitChain> {
  const set = { ...labelling, documents: posts.map(({ text, mentions }) => new Document(text, mentions)) };
  return withTrainingContext({ ...options, jobs: 1 }, async (context) =>
    foldRunner({ set, foldOf, foldCount, copies }, context),
  );
}

function pack(
  { set: { documents, ...labelling }, ...folds }: Splits,
  { model, base, resources }: FitterOptions,
): Uint8Array {
  const state: WorkerState = {
    ...labelling,
    ...folds,
    posts: documents.map(({ text, mentions }) => ({ text, mentions })),
    options: { model, base, resources },
  };
  return sharedBytes(serialize(state));
}

/** Lends `use` a way to run fits on `options.jobs` threads. */
export function withFitter<Result>(
  splits: Splits,
  options: FitterOptions,
  use: (fitter: Fitter) => Promise<Result>,
): Promise<Result> {
  return withTrainingContext(options, (context) => {
    const { threads, progress } = context;
    if (threads.count === 1) return use({ splits, progress, lanes: 1, fitChain: foldRunner(splits, context) });
    const state = pack(splits, options);
    // A fit that kills its thread, as by using up the memory, has failed like any other. The pool starts a new thread.
    const fitChain: FitChain = (chain, deadline) =>
      threads
        .run(fitChainTask, { state, chain, deadline })
        .catch((error: unknown) => chain.map(() => ({ error: messageOf(error) })));
    return use({ splits, progress, lanes: threads.count, fitChain });
  });
}
