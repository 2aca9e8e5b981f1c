import { type AsyncBuffer, parquetMetadataAsync, parquetRead, parquetSchema } from "hyparquet";
import { compressors as codecs } from "hyparquet-compressors";
import type { ColumnType } from "../columns/column-type.js";
import { bareSchema, int96Parsers, typeOfColumn, withoutInt96 } from "./column-schema.js";
import { columnConverter } from "./column-values.js";

export interface ParquetFile {
  readonly columns: readonly string[];
  readonly types: readonly ColumnType[];
  /** What pandas needs to restore its index and its time zones. */
  readonly pandas: string | undefined;
  /** Each group's rows, as they are stored. There is always one group. */
  readonly groups: AsyncIterable<unknown[][]>;
  /** Gives a stored row as JSON can hold it. */
  plainRow(stored: readonly unknown[]): unknown[];
}

/** The library's LZ4 fails on a block of no bytes, which is what an empty column's dictionary is. */
const orEmpty: (codec: typeof codecs.LZ4) => typeof codecs.LZ4 = (codec) => (input, length) =>
  (length > 0 && codec?.(input, length)) || new Uint8Array();
const compressors = { ...codecs, LZ4: orEmpty(codecs.LZ4), LZ4_RAW: orEmpty(codecs.LZ4_RAW) };

export async function openParquet(file: AsyncBuffer): Promise<ParquetFile> {
  const own = await parquetMetadataAsync(file, { geoparquet: false });
  const metadata = { ...own, schema: bareSchema(parquetSchema(own)) };
  const nodes = parquetSchema({ schema: own.schema.map(withoutInt96) }).children;
  let converters: ((stored: unknown) => unknown)[] | undefined;
  async function* groups(): AsyncIterable<unknown[][]> {
    let rowStart = 0;
    for (const group of metadata.row_groups.filter(({ num_rows }) => num_rows > 0)) {
      const rowEnd = rowStart + Number(group.num_rows);
      let rows: unknown[][] = [];
      const onComplete = (read: unknown[][]): void => void (rows = read);
      await parquetRead({
        file,
        metadata,
        compressors,
        parsers: int96Parsers,
        utf8: false,
        rowStart,
        rowEnd,
        onComplete,
      });
      converters ??= nodes.map((node, column) =>
        columnConverter(
          node,
          rows.map((row) => row[column]),
        ),
      );
      yield rows;
      rowStart = rowEnd;
    }
    if (rowStart === 0) yield [];
  }
  return {
    columns: nodes.map(({ element }) => element.name),
    types: nodes.map(typeOfColumn),
    pandas: own.key_value_metadata?.find(({ key }) => key === "pandas")?.value,
    groups: groups(),
    plainRow: (stored) => converters?.map((convert, column) => convert(stored[column])) ?? [],
  };
}
