// Which thread classifies which block. The results are the same wherever that is.
import { availableParallelism } from "node:os";
import { performance } from "node:perf_hooks";
import { statsOf } from "../../io/bytes/bytes.js";
import { sum } from "../../math/vector.js";
import type { AsyncModel } from "../../model/async-model.js";
import { Model } from "../../model/model.js";
import { mapInOrder } from "../../node/threads/map-in-order.js";
import { lastingWorkers, streaming } from "../../node/threads/pool.js";
import { sharedBytes } from "../../node/threads/shared-bytes.js";
import { HandOver } from "../options/hand-over.js";
import { ThreadedModel } from "../threads/threaded-model.js";
import type { Pace } from "./pace.js";
import { type BlockJob, type BlockResult, classifyBlock, classifyInSlices, classifyWhole } from "./task.js";

/** The main thread cuts and writes for all, and cannot keep more busy. */
const mostThreads = 4;
/** A worker has its next blocks at hand while the main thread is busy with one of its own. */
const blocksForWorker = 3;
/** Enough to keep the deep model's threads busy if only a post in a thousand goes to it. */
const blocksAhead = 16;
/** Workers get no more blocks once they have given back so many more than they have finished. */
const mostGivenBack = 4;

/** A worker's start is repaid by so much work, which the bundled model has with files of about so many bytes. */
const worthWorkers = { milliseconds: 2000, bytes: 2 ** 26 };

/** Gives a function that says whether workers would pay: for large files, or once this thread has long had little rest. */
async function workerGauge(paths: readonly string[]): Promise<() => boolean> {
  const start = performance.eventLoopUtilization();
  const files = await Promise.all(paths.filter((path) => path !== "-").map(statsOf));
  let wouldPay = sum(files.map(({ size }) => size)) > worthWorkers.bytes;
  return () => {
    const { active, idle } = performance.eventLoopUtilization(start);
    // On a machine with no core to spare, the clock runs ahead of the processor's time.
    const hasCore = process.cpuUsage().user / 1000 > 0.75 * active;
    return (wouldPay ||= hasCore && active > Math.max(worthWorkers.milliseconds, idle));
  };
}

/** What decides the threads of a run. */
export interface Workload {
  readonly paths: readonly string[];
  readonly model: AsyncModel;
  /** The number of threads. By default, that which is quickest. */
  readonly jobs?: number;
}

/** The workers that run a quick model of our own beside the main thread. */
async function workersFor({ paths, model, jobs }: Workload) {
  const own = model instanceof HandOver ? model.first : model;
  const count = (jobs ?? Math.min(availableParallelism(), mostThreads)) - 1;
  if (count === 0 || !(own instanceof Model) || own instanceof ThreadedModel) return undefined;
  const workers = lastingWorkers(count, streaming);
  const areWanted = jobs === undefined ? await workerGauge(paths) : () => true;
  let bytes: SharedArrayBuffer | undefined;
  let [room, givenBack] = [blocksForWorker * count, 0];
  return {
    end: workers.end,
    haveRoom: (): boolean => room > 0 && givenBack < mostGivenBack && areWanted(),
    async run(job: BlockJob): Promise<BlockResult | undefined> {
      room--;
      bytes ??= sharedBytes(own.toBytes()).buffer;
      const result = await workers.run(classifyBlock, { ...job, model: bytes, handsOver: own !== model });
      room++;
      givenBack += result ? -1 : 1;
      return result;
    },
  };
}

/** The results of the blocks, in order. Without `jobs`, threads join in once they would pay. */
export async function* resultsOf(
  blocks: AsyncIterable<BlockJob>,
  workload: Workload,
  pace: Pace,
): AsyncIterable<BlockResult> {
  const { model, jobs } = workload;
  const workers = await workersFor(workload);
  async function start(job: BlockJob): Promise<Iterable<BlockResult> | AsyncIterable<BlockResult>> {
    if (workers?.haveRoom()) return [(await workers.run(job)) ?? (await classifyWhole(model, job))];
    const isQuick = job.block.part.places.length <= pace.sliceLength;
    return isQuick ? [await classifyWhole(model, job)] : classifyInSlices(model, job, pace);
  }
  const ahead = jobs === 1 ? 1 : Math.max(blocksAhead, 2 * blocksForWorker * (jobs ?? 0));
  try {
    for await (const results of mapInOrder(blocks, ahead, start)) yield* results;
  } finally {
    await workers?.end();
  }
}
