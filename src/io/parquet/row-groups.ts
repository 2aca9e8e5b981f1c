import { type AsyncBuffer, parquetMetadataAsync, parquetRead, parquetSchema } from "hyparquet";
import { compressors as codecs } from "hyparquet-compressors";
import { refuseWide } from "../csv/cells.js";
import type { Layout } from "../post.js";
import { bareSchema, int96Parsers, typeOfColumn, withoutInt96 } from "./column-schema.js";
import { columnConverter } from "./column-values.js";

interface RowGroup extends Pick<Layout, "columns" | "types" | "pandas"> {
  readonly stored: unknown[][];
  /** The same rows as JSON can hold them. */
  readonly rows: unknown[][];
}

/** The library's LZ4 fails on a block of no bytes, which is what an empty column's dictionary is. */
const orEmpty: (codec: typeof codecs.LZ4) => typeof codecs.LZ4 = (codec) => (input, length) =>
  (length > 0 && codec?.(input, length)) || new Uint8Array();
const compressors = { ...codecs, LZ4: orEmpty(codecs.LZ4), LZ4_RAW: orEmpty(codecs.LZ4_RAW) };

/** There is always one group, so that a file without rows still has its columns. */
export async function* rowGroups(file: AsyncBuffer, name: string): AsyncIterable<RowGroup> {
  const own = await parquetMetadataAsync(file, { geoparquet: false });
  const metadata = { ...own, schema: bareSchema(parquetSchema(own)) };
  const nodes = parquetSchema({ schema: own.schema.map(withoutInt96) }).children;
  refuseWide(name, nodes);
  const table = {
    columns: nodes.map(({ element }) => element.name),
    types: nodes.map(typeOfColumn),
    pandas: own.key_value_metadata?.find(({ key }) => key === "pandas")?.value,
  };
  const reading = { file, metadata, compressors, parsers: int96Parsers, utf8: false };
  let converters: ((stored: unknown) => unknown)[] | undefined;
  let rowStart = 0;
  for (const group of metadata.row_groups.filter(({ num_rows }) => num_rows > 0)) {
    const rowEnd = rowStart + Number(group.num_rows);
    let stored: unknown[][] = [];
    await parquetRead({ ...reading, rowStart, rowEnd, onComplete: (read: unknown[][]) => void (stored = read) });
    const known = (converters ??= nodes.map((node, column) => columnConverter(node, column, stored)));
    yield { ...table, stored, rows: stored.map((row) => known.map((convert, column) => convert(row[column]))) };
    rowStart = rowEnd;
  }
  if (rowStart === 0) yield { ...table, stored: [], rows: [] };
}
