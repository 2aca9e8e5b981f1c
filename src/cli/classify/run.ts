import { SenttwiError } from "../../errors.js";
import type { ReadOptions } from "../../io/format.js";
import { addNotices, type Notices } from "../../io/notices.js";
import { type Block, blocksOf, type ChoiceListener, readBlock, textBlock } from "../../io/read.js";
import { noColumns } from "../../io/writers/input-columns.js";
import { labelValues } from "../../labels.js";
import type { AsyncModel } from "../../model/async-model.js";
import { FallbackModel } from "../../model/fallback.js";
import { Model } from "../../model/model.js";
import { mapInOrder } from "../../node/threads/map-in-order.js";
import { sharedBytes } from "../../node/threads/shared-bytes.js";
import { sameThread, type Work } from "../../work.js";
import { requireTargetColumn } from "../options/targets.js";
import type { Destination } from "./destination.js";
import { writerNamed } from "./outputs.js";
import { firstColumns, withFileColumns } from "./survey.js";
import { type BlockJob, classifyBlock } from "./task.js";
import type { TablePlan } from "./terminal-table.js";

export interface Run extends Pick<TablePlan, "isExplained" | "hasSentences" | "targets" | "targetColumn"> {
  readonly texts: readonly string[];
  readonly paths: readonly string[];
  readonly options: ReadOptions;
  readonly model: AsyncModel;
  readonly guardsFormulas: boolean;
  readonly destination: Destination;
  readonly onChoice?: ChoiceListener;
}

export interface Summary {
  /** How many posts got each label, or none. */
  readonly counts: Map<string | undefined, number>;
  readonly notices: Notices;
}

/** Classifies the texts and then the files, block by block, in constant memory. */
export async function classifyAll(run: Run, { threads, progress }: Omit<Work, "seed">): Promise<Summary> {
  const { texts, paths, model, isExplained, hasSentences, targets, targetColumn, guardsFormulas, destination } = run;
  const { to, screen } = destination;
  const { labels } = model;
  const summary: Summary = { counts: new Map(labels.map((label) => [label, 0])), notices: new Map() };
  const writer = await writerNamed(to);
  const options = {
    ...run.options,
    fields: targetColumn === undefined ? [] : [targetColumn],
    times: writer.hasTimes === true && ("optional" as const),
  };

  async function* allBlocks(): AsyncGenerator<Block> {
    if (texts.length > 0) yield textBlock("--text", texts);
    let checked: string | undefined;
    for await (const block of blocksOf(paths, options, summary.notices, texts.length, run.onChoice)) {
      if (targetColumn !== undefined && block.file !== checked)
        requireTargetColumn(readBlock(block).posts, targetColumn);
      checked = block.file;
      yield block;
    }
  }
  const blocks = allBlocks();
  const { taken, columns } = writer.hasColumns ? await firstColumns(blocks) : { taken: [], columns: noColumns };
  const plan: TablePlan = {
    ...(writer.hasColumns ? await withFileColumns({ taken, columns }, paths, options, threads) : noColumns),
    labels,
    hasScore: labelValues(labels) !== undefined,
    isExplained,
    hasSentences,
    targets,
    targetColumn,
    hasFallback: model instanceof FallbackModel,
    guardsFormulas,
    screen,
  };
  // Only our own models can be sent to a worker.
  const shared = threads.count > 1 && model instanceof Model ? sharedBytes(model.toBytes()).buffer : model;
  async function* jobs(): AsyncIterable<BlockJob> {
    for (const block of taken.splice(0)) yield { block, model: shared, to, plan };
    for await (const block of blocks) yield { block, model: shared, to, plan };
  }

  async function* pieces(): AsyncIterable<ArrayLike<unknown>> {
    let done = 0;
    for await (const { piece, counts, notices, fault } of mapInOrder(
      jobs(),
      shared === model ? sameThread : threads,
      classifyBlock,
    )) {
      for (const [label, count] of counts) {
        summary.counts.set(label, (summary.counts.get(label) ?? 0) + count);
        done += count;
      }
      addNotices(summary.notices, notices);
      if (piece.length > 0) yield piece;
      if (fault) throw new SenttwiError(fault);
      progress("Posts classified", done, Number.POSITIVE_INFINITY);
    }
  }
  await destination.write(writer.file(pieces(), plan));
  return summary;
}
