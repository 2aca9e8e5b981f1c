import type { SchemaElement, SchemaTree } from "hyparquet";
import { isListLike, isMapLike } from "hyparquet/src/schema.js";
import { type ColumnType, textType } from "../columns/column-type.js";

// The libraries round decimals and times, and refuse some types. So values are read and written as they are stored,
// under a schema that says nothing of what they mean.

export const isVariant = ({ element }: SchemaTree): boolean => element.logical_type?.type === "VARIANT";

export const isString = ({ converted_type, logical_type }: SchemaElement): boolean =>
  ["STRING", "UTF8", "ENUM", "JSON"].includes(logical_type?.type ?? converted_type ?? "");

/** An element under which the libraries pass a value on as it is stored, but for a text as a string. */
export function bareElement(element: SchemaElement): SchemaElement {
  if (element.num_children) return element;
  return { ...element, converted_type: isString(element) ? "UTF8" : undefined, logical_type: undefined };
}

/** A tree's elements in order, bare. A variant's parts and a map's keys are left for the reading library to make out. */
export function bareSchema(node: SchemaTree): SchemaElement[] {
  if (isVariant(node)) return elementsOf(node);
  if (!isMapLike(node)) return [bareElement(node.element), ...node.children.flatMap(bareSchema)];
  const [key, value] = node.children[0].children;
  return [node.element, node.children[0].element, ...elementsOf(key), ...bareSchema(value)];
}

const elementsOf = (node: SchemaTree): SchemaElement[] => [node.element, ...node.children.flatMap(elementsOf)];

/** The old type for times, which only reading supports. `int96Parsers` give its values under this one. */
export function withoutInt96(element: SchemaElement): SchemaElement {
  if (element.type !== "INT96") return element;
  return { ...element, type: "INT64", logical_type: { type: "TIMESTAMP", unit: "MICROS", isAdjustedToUTC: true } };
}

export const int96Parsers = { timestampFromNanoseconds: (count: bigint): bigint => count / 1000n };

export function typeOfColumn(node: SchemaTree): ColumnType {
  if (!isWritable(node)) return textType;
  const [first, ...inner] = elementsOf(node).map(writtenElement);
  // It is optional, since another input may lack it.
  return { kind: kindOf(node.element), schema: [{ ...first, name: "", repetition_type: "OPTIONAL" }, ...inner] };
}

function writtenElement(element: SchemaElement): SchemaElement {
  const { logical_type: logical } = element;
  if (logical?.type !== "INTEGER") return { ...element, field_id: undefined };
  // hyparquet-writer spells this type so that pyarrow cannot open the file. Its old name says the same.
  const name = `${logical.isSigned ? "INT" : "UINT"}_${logical.bitWidth}` as SchemaElement["converted_type"];
  return { ...element, field_id: undefined, logical_type: undefined, converted_type: name };
}

function kindOf(element: SchemaElement): ColumnType["kind"] {
  const { type, converted_type, logical_type, scale } = element;
  const name = logical_type?.type ?? converted_type ?? "";
  if (name === "NULL") return "empty";
  if (name === "DECIMAL" && scale) return "decimal";
  if (name === "DATE") return "date";
  if (type === "BOOLEAN") return "boolean";
  if (type === "FLOAT" || type === "DOUBLE") return "number";
  const isWhole = (type === "INT32" || type === "INT64") && /^(INT|$)/.test(name) && converted_type !== "UINT_64";
  return isWhole ? "integer" : "text";
}

/** Whether the writing library takes what the reading one gives: plain values, and the usual structs, lists and maps. */
function isWritable(node: SchemaTree): boolean {
  if (node.element.repetition_type === "REPEATED" || isVariant(node)) return false;
  const inner = node.children[0]?.children;
  if (isListLike(node)) return inner.length === 1 && isWritable(inner[0]);
  if (!isMapLike(node)) return node.children.every(isWritable);
  const [key, value] = inner;
  return key.element.name === "key" && value.element.name === "value" && isString(key.element) && isWritable(value);
}
