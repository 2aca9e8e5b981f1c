import type { SchemaElement } from "hyparquet";

/** What all values of a column are. A date or a time is its ISO text, with a Z for "utc", and a decimal is its digits. */
export interface ColumnType {
  readonly kind: "empty" | "boolean" | "integer" | "number" | "decimal" | "date" | "datetime" | "utc" | "text";
  /** The column's own type in a Parquet file: its element, then those inside it. */
  readonly schema?: readonly SchemaElement[];
}

export const emptyType: ColumnType = { kind: "empty" };
export const textType: ColumnType = { kind: "text" };
const booleanType: ColumnType = { kind: "boolean" };
const integerType: ColumnType = { kind: "integer" };
const numberType: ColumnType = { kind: "number" };

/** A list or an object is written as JSON, so it is text. */
export function typeOfValue(value: unknown): ColumnType {
  if (value === undefined || value === null) return emptyType;
  if (typeof value === "number") return Number.isSafeInteger(value) ? integerType : numberType;
  return typeof value === "boolean" ? booleanType : textType;
}

/** The narrowest type that holds the values of both. */
export function joinTypes(a: ColumnType, b: ColumnType): ColumnType {
  if (a === b || b.kind === "empty") return a.kind === "empty" && b.schema ? b : a;
  if (a.kind === "empty") return b;
  if (a.kind === b.kind && JSON.stringify(a.schema) === JSON.stringify(b.schema)) return a;
  const holds = (...kinds: ColumnType["kind"][]): boolean => kinds.includes(a.kind) && kinds.includes(b.kind);
  if (holds("boolean")) return booleanType;
  if (holds("integer")) return integerType;
  if (holds("integer", "number") && !(isLong(a) || isLong(b))) return numberType;
  if (holds("date")) return { kind: "date" };
  return holds("date", "datetime") ? { kind: "datetime" } : textType;
}

/** A double would round an id of 64 bits. */
const isLong = ({ schema }: ColumnType): boolean => schema?.[0].type === "INT64";
