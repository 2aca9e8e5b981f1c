import { expect, test } from "vitest";
import { postsIn } from "../../../test/files.js";

/** What each orient of `to_json`, and `to_dict("list")`, writes for a frame whose index counts down. */
function layouts(count) {
  const index = Array.from({ length: count }, (_, row) => count - row);
  const records = index.map((at) => ({ text: `this is post ${at}`, label: at % 2 ? "positive" : "negative" }));
  const data = records.map(Object.values);
  const keyed = (valueOf) => `{${index.map((at, row) => `"${at}":${JSON.stringify(valueOf(records[row]))}`).join()}}`;
  const columns = ["text", "label"];
  const contents = {
    columns: `{${columns.map((name) => `"${name}":${keyed((record) => record[name])}`).join()}}`,
    index: keyed((record) => record),
    split: JSON.stringify({ columns, index, data }),
    table: JSON.stringify({
      schema: { fields: columns.map((name) => ({ name })), primaryKey: ["index"] },
      data: records,
    }),
    values: JSON.stringify(data),
    list: JSON.stringify(Object.fromEntries(columns.map((name) => [name, records.map((record) => record[name])]))),
  };
  return Object.entries(contents).map(([orient, content]) => [orient, count, content, records]);
}

test.each([...layouts(2), ...layouts(4000)])("%s, with %i rows", async (_, _count, content, records) => {
  for (const whole of [content, `${content.replaceAll("],", "],\n")}\n`]) {
    expect((await postsIn("frame", whole)).map(({ text, label }) => ({ text, label }))).toEqual(records);
  }
});

test.each(['{"0":"good","1":"bad"}', '{"name":"said","index":[0,1],"data":["good","bad"]}'])(
  "the Series %s",
  async (content) => {
    expect((await postsIn("series.json", content)).map(({ text }) => text)).toEqual(["good", "bad"]);
  },
);
