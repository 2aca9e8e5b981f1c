import { isUtf8 } from "node:buffer";
import type { SchemaElement, SchemaTree } from "hyparquet";
import { DEFAULT_PARSERS, parseFloat16 } from "hyparquet/src/convert.js";
import { isListLike, isMapLike } from "hyparquet/src/schema.js";
import type { Rows } from "../columns/header.js";
import { tryParseJson } from "../json/json-text.js";
import { isObject } from "../post.js";
import { isString, isVariant } from "./column-schema.js";

/** Gives a stored value as JSON can hold it, with nothing lost. */
type Convert = (stored: never) => unknown;

/** `rows` are the first of the file. */
export function columnConverter(node: SchemaTree, column: number, rows: Rows): (stored: unknown) => unknown {
  const { type, converted_type, logical_type } = node.element;
  const isBytes = type === "BYTE_ARRAY" && !converted_type && !logical_type;
  // Hive and Impala store texts as mere bytes.
  const isBinary = isBytes && rows.some((row) => row[column] instanceof Uint8Array && !isUtf8(row[column]));
  return isBinary ? orNull(base64) : converter(node);
}

const orNull =
  (convert: Convert) =>
  (stored: unknown): unknown =>
    stored === null || stored === undefined ? null : convert(stored as never);
const each =
  (convert: (stored: unknown) => unknown): Convert =>
  (list: unknown[]) =>
    list.map((item) => convert(item));

function converter(node: SchemaTree): (stored: unknown) => unknown {
  const one = orNull(itemConverter(node));
  return node.element.repetition_type === "REPEATED" ? orNull(each(one)) : one;
}

function itemConverter(node: SchemaTree): Convert {
  const [child] = node.children;
  if (child === undefined) return leafConverter(node.element);
  if (isVariant(node)) return anyValue;
  if (isListLike(node)) return child.children.length === 1 ? each(converter(child.children[0])) : converter(child);
  if (isMapLike(node)) {
    const convert = converter(child.children[1]);
    return (map: object) => Object.fromEntries(Object.entries(map).map(([key, value]) => [key, convert(value)]));
  }
  const fields = node.children.map((field) => [field.element.name, converter(field)] as const);
  return (struct: Record<string, unknown>) =>
    Object.fromEntries(fields.map(([name, convert]) => [name, convert(struct[name])]));
}

/** The logical types of Parquet's format, under their new names and their old ones. */
function leafConverter(element: SchemaElement): Convert {
  const { type, converted_type: old = "", logical_type: logical, scale = 0 } = element;
  const name = logical?.type ?? old.replace(/_(MILLIS|MICROS)$/, "");
  const unit = logical && "unit" in logical ? logical.unit : old.slice(-6);
  const digits = unit === "MILLIS" ? 3 : unit === "NANOS" ? 9 : 6;
  if (name === "JSON") return (text: string) => tryParseJson(text, text);
  if (isString(element)) return (text) => text;
  if (name === "DECIMAL") return (stored) => decimal(unscaled(stored), scale);
  if (name === "DATE") return (days: number) => new Date(days * 86_400_000).toJSON()?.split("T")[0] ?? String(days);
  if (name === "TIME") return (count: number | bigint) => timestamp(BigInt(count), digits, false).slice(11);
  if (name === "TIMESTAMP") {
    const isUtc = logical?.type !== "TIMESTAMP" || logical.isAdjustedToUTC;
    return (count: bigint) => timestamp(count, digits, isUtc);
  }
  if (name === "INTERVAL") return interval;
  if (name === "UUID") return (bytes: Uint8Array) => DEFAULT_PARSERS.uuidFromBytes(bytes);
  if (name === "FLOAT16") return (bytes: Uint8Array) => anyValue(parseFloat16(bytes));
  if (old.startsWith("UINT") || (logical?.type === "INTEGER" && !logical.isSigned)) {
    return (value: number | bigint) => (typeof value === "number" ? value >>> 0 : anyValue(BigInt.asUintN(64, value)));
  }
  if (type === "FLOAT") return (value: number) => anyValue(shortestFloat(value));
  if (type === "BYTE_ARRAY" && name === "")
    return (bytes: Uint8Array) => (isUtf8(bytes) ? Buffer.from(bytes).toString() : base64(bytes));
  return anyValue;
}

function anyValue(value: unknown): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Uint8Array) return base64(value);
  if (Array.isArray(value)) return value.map(anyValue);
  if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, anyValue(inner)]));
  return value ?? null;
}

const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");

function unscaled(stored: number | bigint | Uint8Array): bigint {
  if (!(stored instanceof Uint8Array)) return BigInt(stored);
  return BigInt.asIntN(8 * stored.length, BigInt(`0x0${Buffer.from(stored).toString("hex")}`));
}

function decimal(value: bigint, scale: number): unknown {
  if (scale === 0) return anyValue(value);
  const digits = String(value < 0n ? -value : value).padStart(scale + 1, "0");
  return `${value < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** A count of thousandths, millionths or billionths of a second since 1970, as ISO 8601. */
function timestamp(count: bigint, digits: number, isUtc: boolean): string {
  const perSecond = 10n ** BigInt(digits);
  const rest = ((count % perSecond) + perSecond) % perSecond;
  const second = new Date(1000 * Number((count - rest) / perSecond)).toJSON()?.slice(0, -5);
  if (second === undefined) return String(count);
  const fraction = String(rest)
    .padStart(digits, "0")
    .replace(/(000)+$/, "");
  return isUtc ? `${second}.${fraction || "000"}Z` : second + (fraction && `.${fraction}`);
}

function interval(bytes: Uint8Array): string {
  const [months, days, milliseconds] = [0, 4, 8].map((offset) => Buffer.from(bytes).readUInt32LE(offset));
  return `P${months}M${days}DT${milliseconds / 1000}S`;
}

/** A float of 32 bits by the fewest digits that give it: 0.1, and not 0.10000000149. */
function shortestFloat(value: number): number {
  for (let digits = 6; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return Number(value.toPrecision(9));
}
