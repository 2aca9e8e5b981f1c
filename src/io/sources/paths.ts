import { memberOf } from "../columns/columns.js";
import { cellText, isObject, type JsonObject } from "../post.js";

// How the entries of sources name the parts of a record.

/** Dotted paths with bars between, of which the first that has a value counts. */
export type Field = string | ((record: JsonObject) => unknown);

/**
 * A record fits if it has all the fields of one string, as in "date type=message,service text|action". A value is a
 * pattern. The rarest field is best put first.
 */
export type Marks = readonly string[] | ((record: JsonObject) => boolean);

/** A field that is there but null is null, and a missing one is undefined. */
export function fieldReader(field: Field = () => undefined): (record: JsonObject) => unknown {
  if (typeof field !== "string") return field;
  const paths = field.split("|").map((path) => path.split("."));
  return (record) => {
    let found: null | undefined;
    for (const steps of paths) {
      const value = steps.reduce(memberOf, record);
      if (value === null) found = null;
      else if (value !== undefined) return value;
    }
    return found;
  };
}

export function marksTest(marks: Marks = []): (record: JsonObject) => boolean {
  if (typeof marks === "function") return marks;
  const tests = marks.map((mark) =>
    mark.split(" ").map((part) => {
      const [paths, values] = part.split("=");
      const [read, allowed] = [fieldReader(paths), values && new RegExp(`^(${values.replaceAll(",", "|")})$`)];
      return (record: JsonObject) => (allowed ? allowed.test(cellText(read(record))) : read(record) !== undefined);
    }),
  );
  return (record) => tests.some((all) => all.every((test) => test(record)));
}

/** The object under a key; an empty one if there is none. */
export function objectAt(record: JsonObject, key: string): JsonObject {
  const value = record[key];
  return isObject(value) ? value : {};
}

/** The objects in an array, or the one object. */
export const objectsIn = (value: unknown): JsonObject[] => [value].flat().filter(isObject);

/** The labels in a list, or in an answer of Label Studio's. Of a taxonomy's path, the end is the label. */
export const choicesIn = (answers: unknown): string[] =>
  [answers]
    .flat()
    .flatMap((answer) => (isObject(answer) ? (answer.choices ?? answer.taxonomy ?? answer.rating) : answer))
    .map((path) => cellText([path].flat().at(-1)))
    .filter((label) => label !== "");
