import type { JsonShape } from "../json/unwrap.js";
import { objectAt } from "../sources/paths.js";

/** What `classify` wrote as JSON, read as the records that it was given, unless its predictions are wanted. */
export const results: JsonShape = {
  name: "results",
  keys: { id: "id", time: "time", text: "text" },
  predicted: "label",
  tellingKeys: ["scores"],
  recognises: (record) => ["input", "scores", "id", "text", "label"].every((key) => key in record),
  rows(record, _count, { labels, textColumn, idColumn, timeColumn, labelColumn, fields: wanted = [] }) {
    if (labels === "predicted") return [record];
    const { id, time, text } = record;
    const own = { id, ...(time !== undefined && { time }), text };
    const fields = Object.entries(objectAt(record, "input"));
    // An option that names one of the record's own keys, such as "label" or "input.label", means that one.
    const named = [textColumn, idColumn, timeColumn, ...wanted, labelColumn]
      .map((path) => path?.split(".")[0] ?? "")
      .filter((key) => Object.hasOwn(record, key));
    const others = fields.map(([key, value]) => [Object.hasOwn(own, key) ? `input.${key}` : key, value]);
    // As in a table, a post that the model could not read has no label.
    const asked = named.map((key) => [key, key === "label" && record.unreadable === true ? "" : record[key]]);
    return [{ ...own, ...Object.fromEntries([...others, ...asked]) }];
  },
};
