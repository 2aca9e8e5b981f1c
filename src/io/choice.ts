import { quote } from "../errors.js";
import type { Layout } from "./post.js";

/** What a file was read as, in one line: `csv; text "tweet", label none, id "id", time "date" with "hour"`. */
export function describeChoice(format: string, layout: Layout): string {
  const { columns, lacksHeader, above = [], text, label, id, time, timeOfDay = -1, zone = -1 } = layout;
  const named = (column: number): string =>
    lacksHeader || columns[column] === "" ? `column ${column + 1}` : quote(columns[column]);
  const list = (some: readonly number[], between: string): string =>
    some
      .filter((column) => column >= 0)
      .map(named)
      .join(between);
  return (
    `${layout.source ?? format}${lacksHeader ? " with no header" : ""}; text: ${list([...above, text], " above ")}, label: ${list([label], "") || "none"}, ` +
    `id: ${list([id], "") || "row number"}, time: ${list([time, timeOfDay, zone], " with ") || "none"}`
  );
}
