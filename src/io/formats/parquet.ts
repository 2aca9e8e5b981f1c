import type { AsyncBuffer } from "hyparquet";
import { messageOf, SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { startsWith } from "../bytes/bytes.js";
import type { Source } from "../bytes/source.js";
import { inParts, type LoadedRows, loadBytes, readLoadedRows } from "../columns/loaded-rows.js";
import { describeTable } from "../columns/table.js";
import type { Format } from "../format.js";
import type { Layout } from "../post.js";

/** A post may start with "PAR1" too, but is not followed by a control character. */
export const isParquet = ({ head }: Source): boolean => startsWith(head, "PAR1") && head[4] < 32 && head[4] !== 10;

/** Parquet, one row group at a time. */
export const parquet: Format<LoadedRows> = {
  name: "parquet",
  recognises: isParquet,
  async *parts(source, options) {
    const { asyncBufferFromFile } = await import("hyparquet");
    const { rowGroups } = await import("../parquet/row-groups.js");
    let layout: Layout | undefined;
    let rowsBefore = 0;
    try {
      const bytes = source.isSeekable ? await asyncBufferFromFile(source.path) : await inMemory(source);
      for await (const { columns, types, pandas, rows, stored: group } of rowGroups(bytes, source.file)) {
        layout ??= describeTable({ file: source.file, columns, rows: rows.slice(0, 1000) }, "row", options);
        const places = Float64Array.from(rows, (_, row) => rowsBefore + row + 1);
        const stored = group.map((row) => ({ parquet: row }));
        yield* inParts({ layout: { ...layout, types, pandas }, rows, stored, places });
        rowsBefore += rows.length;
      }
    } catch (error) {
      if (error instanceof SenttwiError) throw error;
      throw new SenttwiError(
        `${source.file}, row ${rowsBefore + 1}: it cannot be read as Parquet (${messageOf(error)}).\n` +
          "The file may be cut off. Copy or export it again.",
      );
    }
  },
  read: readLoadedRows,
};

async function inMemory(source: Source): Promise<AsyncBuffer> {
  const bytes = await loadBytes(source, limits.spreadsheetBytes, "Name the Parquet file itself, with no pipe or gzip.");
  return new Uint8Array(bytes).buffer;
}
