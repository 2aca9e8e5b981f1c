import { isLabelName } from "../columns/columns.js";
import { asObject, jsonFormat } from "../json/json-records.js";
import { isObject } from "../post.js";
import { objectAt } from "./platforms/platform-post.js";

/** What `classify` wrote as JSON, read as the records that it was given, unless its predictions are wanted. */
export const results = jsonFormat({
  name: "results",
  keys: { id: "id", time: "time", text: "text" },
  recognises: (record) => isObject(record) && ["id", "text", "label", "scores", "input"].every((key) => key in record),
  rows(item, _count, { labels, textColumn, idColumn, timeColumn, labelColumn, fields: wanted = [] }) {
    const record = asObject(item);
    if (labels === "predicted") return [record];
    const { id, time, text } = record;
    const own = { id, ...(time !== undefined && { time }), text };
    const fields = Object.entries(objectAt(record, "input"));
    const hasGold = fields.some(([key]) => isLabelName(key));
    // An option that names one of the record's own keys, such as "label" or "input.label", means that one.
    const named = [
      textColumn,
      idColumn,
      timeColumn,
      ...wanted,
      labelColumn ?? (labels && !hasGold ? "label" : undefined),
    ]
      .map((path) => path?.split(".")[0] ?? "")
      .filter((key) => Object.hasOwn(record, key));
    const others = fields.map(([key, value]) => [Object.hasOwn(own, key) ? `input.${key}` : key, value]);
    return [{ ...own, ...Object.fromEntries([...others, ...named.map((key) => [key, record[key]])]) }];
  },
});
