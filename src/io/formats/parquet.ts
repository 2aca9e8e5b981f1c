import type { AsyncBuffer, FileMetaData } from "hyparquet";
import { messageOf, SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { startsWith } from "../bytes/bytes.js";
import type { Source } from "../bytes/source.js";
import { inParts, type LoadedRows, loadBytes, readLoadedRows } from "../columns/loaded-rows.js";
import { describeTable, type Table } from "../columns/table.js";
import { tooManyColumns } from "../csv/cells.js";
import type { Format } from "../format.js";
import { isObject } from "../post.js";

/** A post may start with "PAR1" too, but is not followed by a control character. */
export const isParquet = ({ head }: Source): boolean => startsWith(head, "PAR1") && head[4] < 32 && head[4] !== 10;

/** Parquet, one row group at a time. */
export const parquet: Format<LoadedRows> = {
  name: "parquet",
  recognises: isParquet,
  async *parts(source, options) {
    let table: Table | undefined;
    for await (const { columns, rows, rowsBefore } of rowGroups(source)) {
      table ??= describeTable({ file: source.file, columns, rows: rows.slice(0, 1000) }, "row", options);
      yield* inParts(
        table,
        rows,
        Float64Array.from(rows, (_, row) => rowsBefore + row + 1),
      );
    }
  },
  read: readLoadedRows,
};

async function* rowGroups(source: Source): AsyncIterable<{ columns: string[]; rows: unknown[][]; rowsBefore: number }> {
  const { asyncBufferFromFile, parquetMetadataAsync, parquetRead, parquetSchema } = await import("hyparquet");
  const { compressors } = await import("hyparquet-compressors");
  let rowsBefore = 0;
  try {
    const file = source.isSeekable ? await asyncBufferFromFile(source.path) : await inMemory(source);
    const metadata = await parquetMetadataAsync(file);
    const elements = parquetSchema(metadata).children.map(({ element }) => element);
    if (elements.length > limits.columns) throw new SenttwiError(`${source.file}: ${tooManyColumns}`);
    const columns = elements.map(({ name }) => name);
    const converters = elements.map((element) => (keepDigits(element) ? wholeDecimal : plainValue));
    for (const group of metadata.row_groups) {
      const rowEnd = rowsBefore + Number(group.num_rows);
      let rows: unknown[][] = [];
      const onComplete = (read: unknown[][]): void => void (rows = read);
      await parquetRead({ file, metadata, compressors, rowStart: rowsBefore, rowEnd, onComplete });
      for (const row of rows) for (const [column, convert] of converters.entries()) row[column] = convert(row[column]);
      if (rows.length > 0) yield { columns, rows, rowsBefore };
      rowsBefore = rowEnd;
    }
  } catch (error) {
    if (error instanceof SenttwiError) throw error;
    throw new SenttwiError(
      `${source.file}, row ${rowsBefore + 1}: it cannot be read as Parquet (${messageOf(error)}).\n` +
        "The file may be cut off. Copy or export it again.",
    );
  }
}

async function inMemory(source: Source): Promise<AsyncBuffer> {
  const bytes = await loadBytes(source, limits.spreadsheetBytes, "Name the Parquet file itself, with no pipe or gzip.");
  return new Uint8Array(bytes).buffer;
}

/** Warehouses store ids as decimals, which the library would round. This has it pass on their bytes instead. */
function keepDigits(element: FileMetaData["schema"][number]): boolean {
  if (element.converted_type !== "DECIMAL" || element.scale || element.type === "BYTE_ARRAY") return false;
  element.converted_type = undefined;
  element.logical_type = undefined;
  return true;
}

function wholeDecimal(value: unknown): unknown {
  if (!(value instanceof Uint8Array)) return plainValue(value);
  return plainValue(BigInt.asIntN(8 * value.length, BigInt(`0x${Buffer.from(value).toString("hex")}`)));
}

/** A value as JSON can hold it. */
function plainValue(value: unknown): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (Array.isArray(value)) return value.map(plainValue);
  if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plainValue(inner)]));
  return value ?? null;
}
