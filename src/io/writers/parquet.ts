import type { SchemaElement } from "hyparquet";
import type { SchemaElement as WrittenElement } from "hyparquet-writer";
import type { ColumnType } from "../columns/column-type.js";
import { distinctNames } from "../columns/columns.js";
import { cellText } from "../post.js";
import { headerOf, sourceFinder } from "./input-columns.js";
import { resultColumns } from "./result-fields.js";
import { type OutputPlan, rowRecords, type Writer } from "./writer.js";

/** A row group ends once its values take about this many bytes. */
const groupBytes = 2 ** 23;

interface Storage {
  readonly element: Omit<SchemaElement, "name">;
  readonly store: (value: unknown) => unknown;
}

const text: Storage = {
  element: { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } },
  store: cellText,
};
const utcTime = (value: unknown): number =>
  Date.parse(String(value).includes("T") ? `${String(value)}Z` : String(value));

/** How a column is stored if it has no Parquet type of its own. */
const storages: Record<ColumnType["kind"], Storage> = {
  empty: text,
  text,
  decimal: text,
  boolean: { element: { type: "BOOLEAN" }, store: Boolean },
  integer: { element: { type: "INT64" }, store: (value) => BigInt(value as number | string) },
  number: { element: { type: "DOUBLE" }, store: Number },
  date: {
    element: { type: "INT32", converted_type: "DATE", logical_type: { type: "DATE" } },
    store: (value) => utcTime(value) / 86_400_000,
  },
  datetime: {
    element: { type: "INT64", logical_type: { type: "TIMESTAMP", unit: "MILLIS", isAdjustedToUTC: false } },
    store: (value) => BigInt(utcTime(value)),
  },
  utc: {
    element: { type: "INT64", logical_type: { type: "TIMESTAMP", unit: "MILLIS", isAdjustedToUTC: true } },
    store: (value) => BigInt(Date.parse(String(value))),
  },
};

function typesOf(plan: OutputPlan): ColumnType[] {
  return [
    ...plan.types,
    ...resultColumns(plan).map(({ kind }) => ({ kind: kind === "score" ? "number" : kind }) as const),
  ];
}

/** Parquet with Snappy, a row group at a time. A column that came from Parquet keeps its type and its stored values. */
export const parquet: Writer<unknown[][]> = {
  name: "parquet",
  extensions: ["parquet"],
  hasColumns: true,
  isBinary: true,
  records(plan) {
    const [sourcesOf, results, types] = [sourceFinder(plan), resultColumns(plan), typesOf(plan)];
    const stored = (value: unknown, column: number): unknown =>
      value === undefined || value === null ? null : storages[types[column].kind].store(value);
    return rowRecords((post, result, count) => {
      const row = sourcesOf(post, count).map((source, column) =>
        types[column].schema ? (post.stored?.parquet?.[source] ?? null) : stored(post.values[source], column),
      );
      for (const { cell } of results) row.push(stored(cell(result), row.length));
      return row;
    });
  },
  async *file(pieces, plan) {
    const { ByteWriter, ParquetWriter } = await import("hyparquet-writer");
    const { bareElement } = await import("../parquet/column-schema.js");
    const names = distinctNames(headerOf(plan));
    const elements = typesOf(plan).flatMap(({ kind, schema }, column): SchemaElement[] => {
      const [first, ...inner] = schema ?? [{ ...storages[kind].element, name: "" }];
      return [{ ...first, name: names[column], repetition_type: "OPTIONAL" }, ...inner];
    });
    const schema = [{ name: "schema", num_children: names.length }, ...elements];
    const bytes = new ByteWriter();
    const kvMetadata = plan.pandas === undefined ? undefined : [{ key: "pandas", value: plan.pandas }];
    // Statistics would be those of the bare values, which sort in another order.
    const writer = new ParquetWriter({
      writer: bytes,
      schema: schema.map(bareElement) as WrittenElement[],
      statistics: false,
      kvMetadata,
    });
    let columnData = names.map((name) => ({ name, data: [] as unknown[] }));
    let size = 0;
    const takeBytes = (): Uint8Array => {
      const taken = bytes.getBytes().slice();
      bytes.index = 0;
      return taken;
    };
    const writeGroup = async (): Promise<void> => {
      await writer.write({ columnData, rowGroupSize: Number.POSITIVE_INFINITY });
      [columnData, size] = [names.map((name) => ({ name, data: [] })), 0];
    };
    for await (const rows of pieces) {
      for (const row of rows) {
        for (const [column, value] of row.entries()) {
          columnData[column].data.push(value);
          size += sizeOf(value);
        }
      }
      if (size < groupBytes) continue;
      await writeGroup();
      yield takeBytes();
    }
    await writeGroup();
    writer.schema = schema as WrittenElement[];
    await writer.finish();
    yield takeBytes();
  },
};

function sizeOf(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return 8 + value.length;
  if (typeof value !== "object" || value === null) return 8;
  return Object.values(value).reduce((sum: number, inner) => sum + sizeOf(inner), 8);
}
