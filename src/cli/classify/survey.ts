import { isRegularFile } from "../../io/bytes/bytes.js";
import type { ReadOptions } from "../../io/format.js";
import type { Layout } from "../../io/post.js";
import { type Block, blocksOf, readBlock } from "../../io/read.js";
import { type InputColumns, noColumns, withLayout } from "../../io/writers/input-columns.js";
import { mapInOrder } from "../../node/threads/map-in-order.js";
import type { Task, Threads } from "../../work.js";

// A table's header comes before its rows, so every column of the input must be known first.

/** How many blocks of a pipe are held back while waiting for its first post. */
const mostHeldBlocks = 100;

function layoutsOf(block: Block): Layout[] {
  if (block.part.layout) return [block.part.layout];
  const layouts = new Set(readBlock(block).posts.map(({ layout }) => layout));
  return [...new Map([...layouts].map((layout) => [JSON.stringify(layout.columns), layout])).values()];
}

export const surveyBlock: Task<Block, Layout[]> = { name: "survey-block", run: layoutsOf };

/** Takes blocks until one shows its columns. A pipe cannot be read twice, so this is all that is known of one. */
export async function firstColumns(blocks: AsyncIterator<Block>): Promise<{ taken: Block[]; columns: InputColumns }> {
  const taken: Block[] = [];
  while (taken.length < mostHeldBlocks) {
    const next = await blocks.next();
    if (next.done) break;
    taken.push(next.value);
    const layouts = layoutsOf(next.value);
    if (layouts.length > 0) return { taken, columns: layouts.reduce(withLayout, noColumns) };
  }
  return { taken, columns: { ...noColumns, columns: ["text"], text: 0 } };
}

/** Adds the columns of the files on disk. JSON is read through for this, since any record may bring a new key. */
export async function withFileColumns(
  known: InputColumns,
  paths: readonly string[],
  options: ReadOptions,
  threads: Threads,
): Promise<InputColumns> {
  async function* tellingBlocks(): AsyncIterable<Block> {
    for (const path of paths) {
      if (path === "-" || !(await isRegularFile(path))) continue;
      for await (const block of blocksOf([path], options, new Map())) {
        yield block;
        if (block.part.layout) break;
      }
    }
  }
  let all = known;
  for await (const layouts of mapInOrder(tellingBlocks(), threads, surveyBlock)) all = layouts.reduce(withLayout, all);
  return all;
}
