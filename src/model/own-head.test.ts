import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { awkwardText } from "../../test/awkward-text.js";
import { fuzzSettings } from "../../test/fuzz-settings.js";
import { Model, train } from "../index.js";
import { readAllPosts } from "../io/read.js";
import { Scanner } from "../text/scanner.js";
import { plainEngine } from "./plain-engine.js";

const odd = [
  "@Ann wasnt heeere :) http://a.example 42",
  "#zorblat 😍😍 cant, won't... &gt; 3.50!!",
  "el año 電池が最悪",
];
const tickets = await readAllPosts("examples/tickets.csv", { labels: "gold" });
// A word that only a post and its copy have is kept as a fingerprint.
const extra = [...odd, ...odd.map((text) => `${text} again`), "quuxly done", "quuxly done"];
const model = await train([...tickets, ...extra.map((text) => ({ text, label: tickets[0].label }))], { jobs: 1 });
const data = Model.dataOf(model);
const plain = new Model(data, plainEngine(data.classifier, data.labels.length));
const nearly = (_, value) => (typeof value === "number" ? expect.closeTo(value, 5) : value);

test("the head gives the predictions of the pipeline that it was fitted as", () => {
  const pieces = [...tickets.slice(0, 20).map(({ text }) => text), ...extra].flatMap((text) => [
    text,
    ...text.split(" "),
  ]);
  const post = fc.array(fc.oneof(fc.constantFrom(...pieces, "@cant", "WASN'T"), awkwardText), { maxLength: 5 });
  fc.assert(
    fc.property(fc.array(post.map((parts) => parts.join(" "))), (texts) => {
      const predictions = model.classifyMany(texts);
      expect(predictions).toEqual(JSON.parse(JSON.stringify(plain.classifyMany(texts)), nearly));
      expect(predictions).toEqual(texts.map((text) => model.classify(text)));
    }),
    { ...fuzzSettings, numRuns: 100 },
  );
});

test("and toward a target, beside posts without one", async () => {
  const inputs = [...tickets.slice(0, 40).map(({ text }) => text), ...extra].map((text) => ({
    text,
    target: ["my", "el", "done"],
  }));
  const expected = JSON.parse(JSON.stringify(await plain.classifyAsync(inputs)), nearly);
  expect(await model.classifyAsync(inputs)).toEqual(expected);
});

test("it scans a batch of plain posts once", () => {
  const scan = vi.spyOn(Scanner.prototype, "scanAll");
  model.classifyMany(["where is my lamp", "@ann done"]);
  expect(scan).toHaveBeenCalledOnce();
  scan.mockRestore();
});
