import { expect, test } from "vitest";
import { jsonLines, postsIn } from "../../../test/files.js";

const chose = (...choices) => ({ result: [{ from_name: "mood", type: "choices", value: { choices } }] });
const task = (id, review, ...annotations) => ({
  id,
  data: { review },
  annotations,
  predictions: [chose("model")],
  created_at: "2025-06-01T07:30:00Z",
});
const row = { annotator: 1, annotation_id: 1, created_at: "2025-06-01T07:30:00Z" };
const taxonomies = Object.entries({
  "good one": [["mood", "pos"]],
  "bad one": [["neg"]],
  both: [["pos"], ["neg"]],
  none: [],
});

test.each(
  Object.entries({
    fastText: "__label__pos good one\n\nbad one __label__neg\n__label__pos __label__neg both\nnone\n",
    "fastText's examples": "__label__pos , good one\n__label__neg\tbad one\n__label__pos __label__neg , both\nnone\n",
    "Label Studio": JSON.stringify([
      task(1, "good one", chose("neg"), chose("pos"), chose("pos")),
      task(2, "bad one", { ...chose("pos"), was_cancelled: true }, chose("neg")),
      task(3, "both", chose("neg"), chose("pos")),
      task(4, "none"),
    ]),
    "Label Studio's short form": JSON.stringify([
      { id: 1, text: "good one", sentiment: "pos", ...row },
      { id: 2, text: "bad one", sentiment: "neg", ...row },
      { id: 3, text: "both", sentiment: { choices: ["pos", "neg"] }, ...row },
      { id: 4, text: "none" },
    ]),
    "Label Studio's short form with a taxonomy": JSON.stringify(
      taxonomies.map(([text, paths], index) => ({ id: index + 1, text, taxonomy: [{ taxonomy: paths }], ...row })),
    ),
    "Label Studio's CSV": `id,sentiment,text\n${taxonomies
      .map(
        ([text, taxonomy], index) => `${index + 1},"${JSON.stringify([{ taxonomy }]).replaceAll('"', '""')}",${text}`,
      )
      .join("\n")}`,
    doccano: jsonLines(
      { id: 1, text: "good one", label: ["pos"], comments: [{ id: 9, comment: "is it, though?" }] },
      { id: 2, text: "bad one", label: ["neg"], Comments: [] },
      { id: 3, text: "both", label: ["pos", "neg"] },
      { id: 4, text: "none", label: [] },
    ),
    "an older doccano": jsonLines(
      ...Object.entries({ "good one": ["pos"], "bad one": ["neg"], both: ["pos", "neg"], none: [] }).map(
        ([data, label], index) => ({ id: index + 1, data, label }),
      ),
    ),
  }),
)("%s gives each post its one label, and no time", async (_, content) => {
  const notices = new Map();
  expect(await postsIn("export", content, { labels: "gold" }, notices)).toEqual([
    { id: "1", text: "good one", label: "pos" },
    { id: "2", text: "bad one", label: "neg" },
    { id: "3", text: "both" },
    { id: "4", text: "none" },
  ]);
  expect([...notices].at(-1)).toMatchObject([expect.stringContaining("several labels"), { count: 1 }]);
});

const answer = (from_name, value) => ({ from_name, value });
const tasks = (...results) => JSON.stringify(results.map((result, id) => task(id, "It was fine", { result })));
const labelsIn = async (content, options) =>
  (await postsIn("export", content, { labels: "gold", ...options })).map(({ label }) => label);

test("Label Studio's label is the answer to its one question with labels", async () => {
  const [sure, tone] = [answer("sure", { rating: 5 }), answer("tone", { taxonomy: [["feeling", "pos"]] })];
  expect(await labelsIn(tasks([sure, tone], [sure]))).toEqual(["pos", undefined]);
  const two = tasks([answer("topic", { choices: ["food"] })], [tone]);
  await expect(labelsIn(two)).rejects.toThrow(/"topic", "tone".\nChoose one with --label-column/);
  expect(await labelsIn(two, { labelColumn: "tone" })).toEqual([undefined, "pos"]);
});
