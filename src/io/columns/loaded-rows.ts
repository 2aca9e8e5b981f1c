import { SenttwiError } from "../../errors.js";
import { type Source, sourceFault } from "../bytes/source.js";
import type { PostCollector } from "../collector.js";
import type { Part } from "../format.js";
import type { Table } from "./table.js";

/** Rows that a library has already parsed. */
export interface LoadedRows extends Part, Table {
  readonly layout: Table["layout"];
  readonly rows: readonly (readonly unknown[])[];
}

const rowsInPart = 500;

/** Rows in parts. There is always one, so that a table without rows still has its columns. */
export function* inParts(table: Table, rows: LoadedRows["rows"], places: Float64Array): Iterable<LoadedRows> {
  for (let start = 0; start === 0 || start < rows.length; start += rowsInPart) {
    yield { ...table, rows: rows.slice(start, start + rowsInPart), places: places.slice(start, start + rowsInPart) };
  }
}

export function readLoadedRows({ rows, layout, dateOrder }: LoadedRows, collector: PostCollector): () => void {
  let next = 0;
  return () => collector.add(layout, rows[next++], dateOrder);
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
