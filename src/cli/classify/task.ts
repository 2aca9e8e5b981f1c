import { addNotice, type Notices } from "../../io/notices.js";
import { type Post, placeOf } from "../../io/post.js";
import { type Block, readBlock } from "../../io/read.js";
import type { Result } from "../../io/writers/result-fields.js";
import type { Writer } from "../../io/writers/writer.js";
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
  /** Whether it is the first of a `HandOver`. */
  readonly handsOver: boolean;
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

type Read = ReturnType<typeof readBlock>;
type Rows = Awaited<ReturnType<typeof rowsOf>>;

/** `slices` have the rows of what was read. */
async function resultOf(
  { to, plan }: BlockJob,
  { posts: read, notices, fault }: Read,
  slices: readonly Rows[],
): Promise<BlockResult> {
  const records = recordsFor(plan)(await writerNamed(to));
  // Blocks share their buffer, so nothing is awaited from here on.
  const counts = new Map<string | undefined, number>();
  let post: Post;
  const count = (kind: string): void =>
    addNotice(notices, kind, notices.has(kind) ? "" : placeOf(post.layout, post.place));
  for (const { posts, results } of slices) {
    for (let index = 0; index < posts.length; index++) {
      const result = results[index];
      post = posts[index];
      records.add(post, result, count);
      const label = result.unreadable ? undefined : result.label;
      counts.set(label, (counts.get(label) ?? 0) + 1);
      if (result.unreadable) count(whyUnreadable(result));
      else if (result.rejected) count("Posts on which the vote found no majority");
      else if (result.targets && Object.keys(result.targets).length === 0) count("Naming no target");
    }
  }
  return { piece: records.take(), posts: read.length, counts, notices, fault };
}

/** From a block's text to its records. */
export async function classifyWhole(model: AsyncModel, job: BlockJob): Promise<BlockResult> {
  const read = readBlock(job.block);
  return resultOf(job, read, [await rowsOf(model, read.posts, job.plan, job.to)]);
}

const needsDeep = new Error("A post is not in English.");

/** The same in a worker. It gives no result for a block that needs the deep model, which has threads of its own. */
export const classifyBlock: Task<WorkerJob, BlockResult | undefined> = {
  name: "classify-block",
  async run(job) {
    const own = await modelOfWorker(job.model);
    const model = job.handsOver ? new HandOver(own, () => Promise.reject(needsDeep)) : own;
    return classifyWhole(model, job).catch((error: unknown) =>
      error === needsDeep ? undefined : Promise.reject(error),
    );
  },
};

/** The same a slice at a time, so that a slow model's results and progress keep coming. */
export async function* classifyInSlices(model: AsyncModel, job: BlockJob, pace: Pace): AsyncIterable<BlockResult> {
  const { posts, notices, fault } = readBlock(job.block);
  // Slices follow the clock, and the bytes of a packed format would follow its pieces.
  const isStreamed = !(await writerNamed(job.to)).isBinary;
  const held: Rows[] = [];
  for (let first = 0, isLast = false; !isLast; ) {
    const own = { notices: first === 0 ? notices : new Map(), posts: posts.slice(first, (first += pace.sliceLength)) };
    isLast = first >= posts.length;
    held.push(await rowsOf(model, own.posts, job.plan, job.to));
    yield await resultOf(job, { ...own, ...(isLast && { fault }) }, isStreamed || isLast ? held.splice(0) : []);
  }
}
