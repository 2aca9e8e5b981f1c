import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardText } from "../../test/awkward-text.js";
import { fuzzSettings } from "../../test/fuzz-settings.js";
import { load } from "../index.js";

const model = await load();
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

test("and so do posts toward targets, whatever lies beside them", async () => {
  const posts = ["Café très bon, awful battery", "", "Lovely battery &amp; awful screen", "no such thing"];
  const inputs = posts.map((text) => ({ text, target: "battery" }));
  const alone = posts.map((text) => model.classifyTarget(text, "battery") ?? model.classify(text));
  expect(await model.classifyAsync(inputs)).toEqual(alone);
});

test("a post that is read as it stands gets what the rules would give it", async () => {
  const pieces = [
    " ",
    "It broke",
    ". ",
    "! ",
    "Thanks",
    ", Ann",
    "\n",
    "Hi,",
    "*great*",
    "<del>",
    "</del>",
    "[a](good)",
  ];
  const post = fc.array(fc.constantFrom(...pieces, "On 3 May, Bo wrote: > super", "é", "…", "no me gusta "), {
    maxLength: 12,
  });
  const long = fc.constantFrom("", "", "It is a lamp. ".repeat(22), "a ".repeat(97));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(long, post), { minLength: 20 }), async (posts) => {
      const some = posts.map(([start, parts]) => start + parts.join(""));
      // One post with a target sends its whole list the way of the rules.
      const byRules = await model.classifyAsync([...some, { text: "lamp", target: "lamp" }]);
      expect(model.classifyMany(some)).toEqual(byRules.slice(0, -1));
    }),
    { ...fuzzSettings, numRuns: 60 },
  );
});
