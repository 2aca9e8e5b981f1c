import { SenttwiError } from "../../errors.js";
import { type Source, sourceFault } from "../bytes/source.js";
import type { PostCollector } from "../collector.js";
import type { Part } from "../format.js";
import type { Stored } from "../post.js";
import type { Table } from "./table.js";

/** Rows that are already parsed. */
export interface LoadedRows extends Part, Table {
  readonly layout: Table["layout"];
  readonly rows: readonly (readonly unknown[])[];
  readonly stored: readonly Stored[];
}

const rowsInPart = 500;

/** Rows in parts. There is always one, so that a table without rows still has its columns. */
export function* inParts(all: LoadedRows): Iterable<LoadedRows> {
  const { rows, stored, places } = all;
  for (let start = 0; start === 0 || start < rows.length; start += rowsInPart) {
    const end = start + rowsInPart;
    yield { ...all, rows: rows.slice(start, end), stored: stored.slice(start, end), places: places.slice(start, end) };
  }
}

export function readLoadedRows({ rows, stored, layout, dateOrder }: LoadedRows, collector: PostCollector): () => void {
  let next = 0;
  return () => collector.add(layout, rows[next], dateOrder, stored[next++]);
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
