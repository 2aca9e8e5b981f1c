import { SenttwiError } from "../../errors.js";
import { addNotice, type Notices } from "../../io/notices.js";
import { BrokenRecord, type Post, placeOf } from "../../io/post.js";
import { type Block, readBlock } from "../../io/read.js";
import type { Result } from "../../io/writers/result-fields.js";
import type { Writer } from "../../io/writers/writer.js";
import { load } from "../../library/library.js";
import type { AsyncModel } from "../../model/async-model.js";
import { oncePer } from "../../text/remembered.js";
import type { Task } from "../../work.js";
import { HandOver } from "../options/hand-over.js";
import { modelOfWorker } from "../threads/threaded-model.js";
import { writerNamed } from "./outputs.js";
import type { Pace } from "./pace.js";
import { rowsOf } from "./rows.js";
import type { TablePlan } from "./terminal-table.js";

export interface BlockJob {
  readonly block: Block;
  readonly to: string;
  readonly plan: TablePlan;
}

export interface WorkerJob extends BlockJob {
  /** The model's bytes, in shared memory so that sending them is free. */
  readonly model: SharedArrayBuffer;
  /** Set where the model is the first of a `HandOver`. */
  readonly noticed?: Int32Array;
}

export interface BlockResult {
  /** The records, ready to be written. */
  readonly piece: ArrayLike<unknown>;
  readonly posts: number;
  /** How many rows got each label, or none. */
  readonly counts: Map<string | undefined, number>;
  readonly notices: Notices;
  /** Why the block's records end early, if they do. */
  readonly fault?: string;
}

/** With the same functions for every block, the engine keeps what it has compiled of them. */
const recordsFor = oncePer((plan: TablePlan) =>
  oncePer((writer: Writer<ArrayLike<unknown>, TablePlan>) => writer.records(plan)),
);

/** Only the deep model has emotions. */
const whyUnreadable = ({ emotions }: Result): string =>
  emotions
    ? "Rejected as in a language that the deep model does not read"
    : "Rejected as not in English (for those, add --fallback deep)";

/** Without `isTaken`, the records stay to be part of the next piece. */
async function classifyPosts(
  model: AsyncModel,
  { block, to, plan }: BlockJob,
  { posts: read, notices, fault }: ReturnType<typeof readBlock>,
  isTaken = true,
): Promise<BlockResult> {
  const records = recordsFor(plan)(await writerNamed(to));
  const counts = new Map<string | undefined, number>();
  const outcome = (why?: string): BlockResult => {
    const piece = isTaken || why !== undefined ? records.take() : [];
    return { piece, posts: read.length, counts, notices, fault: why };
  };
  let post: Post;
  const count = (kind: string): void =>
    addNotice(notices, kind, notices.has(kind) ? "" : placeOf(post.layout, post.place));
  try {
    const { posts, results } = await rowsOf(model, read, plan, to);
    // Blocks share their buffer, so nothing is awaited from here on.
    for (let index = 0; index < posts.length; index++) {
      const result = results[index];
      post = posts[index];
      try {
        records.add(post, result, count);
      } catch (error) {
        if (!(error instanceof BrokenRecord)) throw error;
        if (!block.options.skipBroken) {
          return outcome(
            `${placeOf(post.layout, post.place)}: ${error.message} To leave such records out, add --skip-broken.`,
          );
        }
        count("Records that the output cannot hold, left out");
        continue;
      }
      const label = result.unreadable ? undefined : result.label;
      counts.set(label, (counts.get(label) ?? 0) + 1);
      if (result.unreadable) count(whyUnreadable(result));
      else if (result.rejected) count("Posts on which the vote found no majority");
      else if (result.targets && Object.keys(result.targets).length === 0) count("Naming no target");
    }
  } catch (error) {
    if (!(error instanceof SenttwiError)) throw error;
    return outcome(error.message);
  }
  return outcome(fault);
}

/** A worker lives for one run, and so sees one model. */
let handOver: HandOver | undefined;

/** From a block's text to its records, so that the main thread only cuts the input and writes the output. */
export const classifyBlock: Task<WorkerJob, BlockResult> = {
  name: "classify-block",
  async run(job) {
    const own = await modelOfWorker(job.model);
    const model = job.noticed ? (handOver ??= new HandOver(own, () => load("deep"), job.noticed)) : own;
    return classifyPosts(model, job, readBlock(job.block));
  },
};

/** The same on this thread, a slice at a time, so that a slow model's results and progress keep coming. */
export async function* classifyInSlices(model: AsyncModel, job: BlockJob, pace: Pace): AsyncIterable<BlockResult> {
  const { posts, notices, fault } = readBlock(job.block);
  // Slices follow the clock, and the bytes of a packed format would follow its pieces.
  const isStreamed = !(await writerNamed(job.to)).isBinary;
  for (let first = 0, isLast = false; !isLast; ) {
    const own = { notices: first === 0 ? notices : new Map(), posts: posts.slice(first, (first += pace.sliceLength)) };
    isLast = first >= posts.length;
    yield await classifyPosts(model, job, { ...own, ...(isLast && { fault }) }, isStreamed || isLast);
  }
}
