import { canBeReadAgain } from "../../io/bytes/bytes.js";
import { type ColumnType, emptyType, joinTypes, textType, typeOfValue } from "../../io/columns/column-type.js";
import type { ReadOptions } from "../../io/format.js";
import type { Layout } from "../../io/post.js";
import { type Block, blocksOf, readBlock } from "../../io/read.js";
import { type InputColumns, noColumns, withLayout } from "../../io/writers/input-columns.js";

// A table's header comes before its rows, so every column of the input must be known first.

/** How many blocks of a pipe are held back while waiting for its first post. */
const mostHeldBlocks = 100;

function layoutsOf(block: Block): Layout[] {
  if (block.part.layout) return [block.part.layout];
  const found = new Map<string, Layout & { types: ColumnType[] }>();
  for (const { layout, values } of readBlock(block).posts) {
    const key = JSON.stringify(layout.columns);
    const typed = found.get(key) ?? { ...layout, types: layout.columns.map(() => emptyType) };
    found.set(key, typed);
    for (const [column, type] of typed.types.entries())
      typed.types[column] = joinTypes(type, typeOfValue(values[column]));
  }
  return [...found.values()];
}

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
  return { taken, columns: { ...noColumns, columns: ["text"], types: [textType], text: 0 } };
}

/** Adds the columns of the files on disk. JSON is read through for this, since any record may bring a new key. */
export async function withFileColumns(
  { taken, columns: known }: { taken: readonly Block[]; columns: InputColumns },
  paths: readonly string[],
  options: ReadOptions,
): Promise<InputColumns> {
  const isFirstKnown = taken.some(
    ({ file, part }) => part.layout && file === (paths[0] === "-" ? "standard input" : paths[0]),
  );
  let [all, hasPipe] = [known, false];
  for (const path of paths.slice(isFirstKnown ? 1 : 0)) {
    if (!(await canBeReadAgain(path))) {
      hasPipe = true;
      continue;
    }
    for await (const block of blocksOf([path], options, new Map())) {
      all = layoutsOf(block).reduce(withLayout, all);
      if (block.part.layout) break;
    }
  }
  // What a pipe has yet to bring may be of any type.
  return hasPipe ? { ...all, types: all.types.map(() => textType) } : all;
}
