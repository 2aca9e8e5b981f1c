import { SenttwiError } from "../../errors.js";
import type { ReadOptions } from "../../io/format.js";
import { addNotices, type Notices } from "../../io/notices.js";
import { type Block, blocksOf, type ChoiceListener, readBlock, textBlock } from "../../io/read.js";
import { noColumns } from "../../io/writers/input-columns.js";
import { labelValues } from "../../labels.js";
import type { AsyncModel } from "../../model/async-model.js";
import { FallbackModel } from "../../model/fallback.js";
import { Model } from "../../model/model.js";
import { asNetwork } from "../../pipeline/networks/base-network.js";
import type { Progress } from "../../work.js";
import { requireTargetColumn } from "../options/targets.js";
import type { Destination } from "./destination.js";
import { writerNamed } from "./outputs.js";
import { countPosts, Pace } from "./pace.js";
import { resultsOf, type Workload } from "./schedule.js";
import { firstColumns, withFileColumns } from "./survey.js";
import type { BlockJob } from "./task.js";
import type { TablePlan } from "./terminal-table.js";

export interface Run
  extends Workload,
    Pick<TablePlan, "isExplained" | "hasSentences" | "targets" | "targetColumn" | "hasTheme"> {
  readonly texts: readonly string[];
  readonly options: ReadOptions;
  readonly guardsFormulas: boolean;
  readonly destination: Destination;
  readonly onChoice?: ChoiceListener;
}

export interface Summary {
  /** How many posts got each label, or none. */
  readonly counts: Map<string | undefined, number>;
  readonly notices: Notices;
}

function furtherColumns(model: AsyncModel): Pick<TablePlan, "emotions" | "signals" | "hasLanguage"> {
  const heads = model instanceof Model ? asNetwork(Model.dataOf(model).classifier)?.heads : undefined;
  return {
    emotions: heads?.emotions?.names,
    signals: heads?.signals?.names,
    hasLanguage: heads?.language !== undefined,
  };
}

/** Classifies the texts and then the files, block by block, in constant memory. */
export async function classifyAll(run: Run, progress: Progress = () => {}): Promise<Summary> {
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
    ...(writer.hasColumns ? await withFileColumns({ taken, columns }, paths, options) : noColumns),
    labels,
    hasScore: labelValues(labels) !== undefined,
    isExplained,
    hasSentences,
    targets,
    targetColumn,
    ...furtherColumns(model),
    hasTheme: run.hasTheme,
    hasFallback: model instanceof FallbackModel,
    guardsFormulas,
    screen,
  };
  async function* jobs(): AsyncIterable<BlockJob> {
    for (const block of taken.splice(0)) yield { block, to, plan };
    for await (const block of blocks) yield { block, to, plan };
  }

  async function* pieces(): AsyncIterable<ArrayLike<unknown>> {
    const pace = new Pace(async () => texts.length + (await countPosts(paths, options)));
    for await (const { piece, posts, counts, notices, fault } of resultsOf(jobs(), run, pace)) {
      for (const [label, count] of counts) summary.counts.set(label, (summary.counts.get(label) ?? 0) + count);
      addNotices(summary.notices, notices);
      if (piece.length > 0) yield piece;
      if (fault) throw new SenttwiError(fault);
      await pace.advance(posts);
      progress("Posts classified", pace.done, pace.total);
    }
  }
  await destination.write(writer.file(pieces(), plan));
  return summary;
}
