import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardText } from "../../test/awkward-text.js";
import { fuzzSettings } from "../../test/fuzz-settings.js";
import { emptyOutput } from "../engine.js";
import { load, Model } from "../index.js";
import { mayHaveFrame } from "../text/spans/letters.js";
import { engineFor } from "./choose-engine.js";

const model = await load();
const data = Model.dataOf(model);
const engine = await engineFor(data);
const ruled = [
  "",
  "no me gusta nada",
  "Café très\nbon",
  "Dear Ann, it broke. Kind regards, Bo",
  "The soup was rude. ".repeat(30),
  "so good ".repeat(200),
  "black",
  "woman",
  "&am",
  "p;",
];
const texts = fc.array(fc.oneof(awkwardText, fc.constantFrom(...ruled)), { maxLength: 150, size: "max" });

test.each([
  ["the bundled model", undefined],
  ["a convolution with scopes", "test/fixtures/models-2/convolution.senttwi"],
  ["a GRU that is not folded", "test/fixtures/models-2/gru.senttwi"],
])("for %s, a text's neighbours in classifyMany do not change its prediction", async (_, file) => {
  const one = await load(file);
  fc.assert(
    fc.property(texts, (some) => {
      expect(one.classifyMany(some)).toEqual(some.map((text) => one.classify(text)));
    }),
    { ...fuzzSettings, numRuns: 30 },
  );
});

test("posts with and without a target keep their order", async () => {
  const text = "Lovely screen, but the battery is awful";
  const [whole, toward] = [model.classify(text), model.classifyTarget(text, "screen")];
  expect(toward).not.toEqual(whole);
  expect(await model.classifyAsync([text, { text, target: "screen" }, { text }])).toEqual([whole, toward, whole]);
});

test("a list may call the model while it is being read", () => {
  function* asking() {
    for (const text of ["great", "awful"]) yield `${text} ${model.classify("it is a day").label}`;
  }
  expect(model.classifyMany(asking())).toEqual(model.classifyMany([...asking()]));
});

test("the engine sees a sign of a frame wherever the pattern for other engines does", () => {
  const parts =
    "It broke.|Thanks|you|Cheers|best|wishes|truly|Yours|again|in advance|much|care|Love|regards|Ann|wrote:";
  const part = fc.constantFrom(...parts.split("|"), ..."<>*]()/\né😀".match(/./gsu));
  const text = fc.array(fc.tuple(part, fc.constantFrom(" ", ", ", ". ")), { maxLength: 8 });
  const output = emptyOutput(3);
  fc.assert(
    fc.property(text, (pairs) => {
      const joined = pairs.flat().join("");
      engine(joined, output);
      expect(mayHaveFrame(joined, output.hasFrameSigns)).toBe(mayHaveFrame(joined));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["Die Landung war gut", true],
  ["Maistas buvo siaubingas", true],
  ["l'ho già visto", true],
  ["Ужасно", true],
  ["Terible servcie awfull expereince realy dissapointed", undefined],
  ["Anneke van der Zwaag", undefined],
])("an engine that is only asked about words judges the language of %j alike", (text, unreadable) => {
  const asked = new Model(data, (...all) => engine(...all));
  expect([asked, model].map((one) => one.classify(text).unreadable)).toEqual([unreadable, unreadable]);
});
