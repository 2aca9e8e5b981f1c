import { SenttwiError } from "../../errors.js";
import { BrokenRecord } from "../../io/collector.js";
import { addNotice, type Notices } from "../../io/notices.js";
import { type Post, placeOf } from "../../io/post.js";
import { type Block, readBlock } from "../../io/read.js";
import type { Writer } from "../../io/writers/writer.js";
import { load } from "../../library/library.js";
import type { AsyncModel } from "../../model/async-model.js";
import { oncePer } from "../../text/remembered.js";
import type { Task } from "../../work.js";
import { writerNamed } from "./outputs.js";
import { rowsOf } from "./rows.js";
import type { TablePlan } from "./terminal-table.js";

export interface BlockJob {
  readonly block: Block;
  /** A worker gets the model's bytes, in shared memory so that sending them is free. */
  readonly model: AsyncModel | SharedArrayBuffer;
  readonly to: string;
  readonly plan: TablePlan;
}

export interface BlockResult {
  /** The records, ready to be written. */
  readonly piece: ArrayLike<unknown>;
  /** How many posts got each label, or none. */
  readonly counts: Map<string | undefined, number>;
  readonly notices: Notices;
  /** Why the block's records end early, if they do. */
  readonly fault?: string;
}

/** A worker lives for one run, and so sees one model. */
let workerModel: Promise<AsyncModel> | undefined;

/** With the same functions for every block, the engine keeps what it has compiled of them. */
const recordsFor = oncePer((plan: TablePlan) =>
  oncePer((writer: Writer<ArrayLike<unknown>, TablePlan>) => writer.records(plan)),
);

/** From a block's text to its records, so that the main thread only cuts the input and writes the output. */
export const classifyBlock: Task<BlockJob, BlockResult> = {
  name: "classify-block",
  async run(job) {
    const { block, to, plan } = job;
    const model =
      job.model instanceof SharedArrayBuffer
        ? await (workerModel ??= load(new Uint8Array(job.model).slice()))
        : job.model;
    const records = recordsFor(plan)(await writerNamed(to));
    const { posts: read, notices, fault } = readBlock(block);
    const counts = new Map<string | undefined, number>();
    const outcome = (why?: string): BlockResult => ({ piece: records.take(), counts, notices, fault: why });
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
        if (result.unreadable) count("Rejected as not in English (for those, train a model or add --fallback)");
        else if (result.rejected) count("Posts on which the vote found no majority");
        else if (result.targets && Object.keys(result.targets).length === 0) count("Naming no target");
      }
    } catch (error) {
      if (!(error instanceof SenttwiError)) throw error;
      return outcome(error.message);
    }
    return outcome(fault);
  },
};
