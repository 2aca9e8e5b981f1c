import { SenttwiError } from "../../errors.js";
import { type Source, sourceFault } from "../bytes/source.js";
import type { PostCollector } from "../collector.js";
import { fitRow } from "../csv/cells.js";
import type { Part } from "../format.js";
import { BrokenRecord, type Layout, type Stored } from "../post.js";

/** Rows that are already parsed. */
export interface LoadedRows extends Part {
  readonly layout: Layout;
  /** A string says why a record is broken. */
  readonly rows: readonly (readonly unknown[] | string)[];
  readonly stored?: readonly Stored[];
}

const rowsInPart = 500;

/** Rows in parts. There is always one, so that a table without rows still has its columns. */
export function* inParts(all: LoadedRows): Iterable<LoadedRows> {
  const { rows, stored, places } = all;
  for (let start = 0; start === 0 || start < rows.length; start += rowsInPart) {
    const end = start + rowsInPart;
    yield { ...all, rows: rows.slice(start, end), stored: stored?.slice(start, end), places: places.slice(start, end) };
  }
}

export function readLoadedRows({ rows, stored, layout }: LoadedRows, collector: PostCollector): () => void {
  let next = 0;
  return () => {
    const row = rows[next++];
    if (typeof row === "string") throw new BrokenRecord(row);
    collector.add(layout, stored ? row : fitRow(row, layout.columns.length), stored?.[next - 1]);
  };
}

/** All bytes of a source whose format cannot be streamed. */
export async function loadBytes(source: Source, limit: number, wayOut: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source.chunks) {
      size += chunk.length;
      if (size > limit)
        throw new SenttwiError(`${source.file}: it is past the limit of ${limit / 2 ** 20} MB.\n${wayOut}`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw sourceFault(error, source, source.file);
  }
  return Buffer.concat(chunks);
}
