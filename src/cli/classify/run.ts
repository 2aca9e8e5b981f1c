import { SenttwiError } from "../../errors.js";
import type { ReadOptions } from "../../io/format.js";
import { type Block, splitFiles, textBlock } from "../../io/read.js";
import { layoutsOf, noColumns, surveyColumns, withLayout } from "../../io/result-table.js";
import { addAll, type Tally } from "../../io/tally.js";
import type { InputColumns } from "../../io/writer.js";
import { labelValues } from "../../labels.js";
import type { Model } from "../../model/model.js";
import { mapInOrder } from "../../threads/map-in-order.js";
import type { Work } from "../../work.js";
import type { Destination } from "./destination.js";
import { writerNamed } from "./outputs.js";
import { type BlockResult, classifyBlock } from "./task.js";
import type { TablePlan } from "./terminal-table.js";

export interface Run {
  readonly texts: readonly string[];
  readonly paths: readonly string[];
  readonly options: ReadOptions;
  readonly model: Model;
  readonly isExplained: boolean;
  readonly guardsFormulas: boolean;
  readonly destination: Destination;
}

export interface Summary {
  /** How many posts got each label. */
  readonly counts: Map<string, number>;
  readonly tally: Tally;
}

/** Classifies the texts and then the files, block by block, in constant memory. */
export async function classifyAll(run: Run, { threads, progress }: Omit<Work, "seed">): Promise<Summary> {
  const { texts, paths, model, isExplained, guardsFormulas, destination } = run;
  const { to, screen } = destination;
  const { labels } = model;
  const summary: Summary = { counts: new Map(labels.map((label) => [label, 0])), tally: new Map() };
  const writer = await writerNamed(to);
  // The other formats pass a time on as it is written.
  const options = { ...run.options, times: to.startsWith("json") };

  async function* allBlocks(): AsyncGenerator<Block> {
    if (texts.length > 0) yield textBlock("--text", texts);
    yield* splitFiles(paths, options, summary.tally, texts.length);
  }
  // Nothing is written before the input has proved readable.
  const { blocks, columns } = await peekColumns(allBlocks());
  const plan: TablePlan = {
    ...(writer.hasColumns ? await surveyColumns(columns, paths, options) : noColumns),
    labels,
    hasScore: labelValues(labels) !== undefined,
    isExplained,
    guardsFormulas,
    screen,
  };
  const shared = threads.count > 1 ? sharedBytes(model.toBytes()) : model;
  const classify = (block: Block): Promise<BlockResult> =>
    threads.run(classifyBlock, { block, model: shared, to, plan });

  async function* records(): AsyncIterable<Uint8Array> {
    let done = 0;
    for await (const { bytes, counts, tally, fault } of mapInOrder(blocks, 4 * threads.count - 2, classify)) {
      for (const [label, count] of counts) {
        summary.counts.set(label, (summary.counts.get(label) ?? 0) + count);
        done += count;
      }
      addAll(summary.tally, tally);
      if (bytes.length > 0) yield bytes;
      if (fault) throw new SenttwiError(fault);
      progress("Posts classified", done, Number.POSITIVE_INFINITY);
    }
  }
  await destination.write(writer.file?.(records(), plan) ?? records());
  return summary;
}

/** The columns of the first block that shows any, and all the blocks still to be read. */
async function peekColumns(
  all: AsyncGenerator<Block>,
): Promise<{ blocks: AsyncIterable<Block>; columns: InputColumns }> {
  const seen: Block[] = [];
  let columns = noColumns;
  while (columns === noColumns && seen.length < 100) {
    const next = await all.next();
    if (next.done) break;
    seen.push(next.value);
    columns = layoutsOf(next.value).reduce(withLayout, columns);
  }
  async function* blocks(): AsyncIterable<Block> {
    yield* seen.splice(0);
    yield* all;
  }
  return { blocks: blocks(), columns: columns === noColumns ? { ...noColumns, columns: ["text"], text: 0 } : columns };
}

function sharedBytes(bytes: Uint8Array): SharedArrayBuffer {
  const shared = new SharedArrayBuffer(bytes.length);
  new Uint8Array(shared).set(bytes);
  return shared;
}
