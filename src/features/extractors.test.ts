import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inventedResources } from "../../test/invented-resources.js";
import { load, train } from "../index.js";
import { limits } from "../limits.js";
import { openResources } from "../resources/open.js";
import { decodePlainData, encodePlainData } from "../storage/plain-data.js";
import { Document } from "../text/document.js";
import { tokenize } from "../text/tokenize.js";
import { extractors } from "./index.js";
import { groupShares } from "./tag-groups.js";

const stamp = { format: "test", version: 1 };

/** Fits an extractor, and passes it through bytes as a model file would. A row is its non-zeros by column name. */
async function fitted({ type, ...options }, texts = ["the good dog"]) {
  const extractor = extractors[type];
  const documents = texts.map((text) => new Document(text));
  const value = await extractor.fit(
    documents,
    extractor.options.parse("keepRareTerms" in extractor.options.shape ? { keepRareTerms: true, ...options } : options),
    openResources(inventedResources().folder),
  );
  const { data } = decodePlainData(encodePlainData(value, stamp), stamp);
  const [columns, extract] = [extractor.columns(data), extractor.extractor(data)];
  function row(text) {
    const entries = [];
    extract(new Document(text), (column, number) => entries.push([columns[column], Number(number.toFixed(4))]));
    expect(new Map(entries).size).toBe(entries.length);
    return Object.fromEntries(entries);
  }
  return { columns, row, knows: (word) => extractor.knows(data)(tokenize(word)[0]) };
}

describe("words", () => {
  const text = "@Ann is running, #running! http://example.com/x";
  test.each([
    [{}, { ann: 1, is: 1, running: 2, ",": 1, "!": 1, "<url>": 1 }],
    [
      { dropStopWords: true, dropUrls: true, dropPunctuation: true, stem: true },
      { ann: 1, run: 2 },
    ],
    [
      { dropPunctuation: true, dropUrls: true, ngrams: [2, 2] },
      { "ann is": 1, "is running": 1, "running running": 1 },
    ],
  ])("the clean-up %j", async (options, expected) => {
    expect((await fitted({ type: "words", ...options }, [text])).row(text)).toEqual(expected);
  });

  test.each([
    [{ minDf: 2 }, { x: 2, y: 1 }],
    [{ maxDf: 0.7 }, { y: 1, z: 1 }],
    [{ maxFeatures: 1, binary: true }, { x: 1 }],
    // 2 (ln(4 / 4) + 1) and ln(4 / 3) + 1, at length 1
    [
      { minDf: 2, weighting: "tf-idf" },
      { x: 0.8408, y: 0.5413 },
    ],
  ])("table 4.7: %j", async (options, expected) => {
    expect((await fitted({ type: "words", ...options }, ["x y z", "x y", "x"])).row("x x y z")).toEqual(expected);
  });

  test("a word is known by its stem, and a negation is no stop word", async () => {
    const { knows, columns } = await fitted({ type: "words", stem: true, dropStopWords: true }, ["it is not running"]);
    expect([knows("runs"), knows("walks"), columns]).toEqual([true, false, ["not", "run"]]);
  });
});

test("the thesis's table 4.5 follows from the tags of its table 4.3", () => {
  const tokens = tokenize(
    "@microsoft i will be downgrading and let #windows10 be out for almost the 1st yr b4 trying it again :/ #windows10fail",
  );
  const tags = "@ O V V V & V # V T P R D A N P V O R E #".split(" ");
  expect(tokens).toHaveLength(tags.length);
  // N, V, A, R, !, #, E
  expect(groupShares(tokens, tags, { dropUrls: true, dropStopWords: true })).toEqual([0.1, 0.3, 0.1, 0, 0, 0.3, 0.1]);
});

test("tag groups, with and without pruning", async () => {
  const text = "the dog fell http://example.com/b";
  expect((await fitted({ type: "tag-groups" })).row(text)).toEqual({ N: 0.5, V: 0.5 });
  const { row } = await fitted({ type: "tag-groups", dropUrls: false, dropStopWords: false });
  expect(row(text)).toEqual({ N: 0.25, V: 0.25, "#": 0.25 });
});

test("punctuation", async () => {
  const { row } = await fitted({ type: "punctuation" });
  expect(row("wow!!! so! why?? what!?")).toEqual({
    "runs of !": 2,
    "runs of ?": 1,
    "runs of both": 1,
    "ends with ! or ?": 1,
  });
  expect(row("look! http://example.com/?q")).toEqual({ "runs of !": 1 });
});

test.each([
  ["positive", ":) :-))) thanks:D ;-] <3 ^_^ ^^ XD xoxo (: =^P :-* \\o/ :') 8-)"],
  ["neutral", ":| :-| :O -_- -___- >.< :-/ :^o =X :S"],
  ["negative", ":( :-(( :'( </3 D: >:-( =/ :/ ): :^{ o.O DX"],
])("%s emoticons", async (column, text) => {
  const { row } = await fitted({ type: "emoticons" });
  for (const face of text.split(" "))
    expect([face, row(`${face} see (this): http://example.com`)]).toEqual([face, { [column]: 1 }]);
});

describe("lexicon", () => {
  test.each([
    ["GOOD, looove, #bad", { "positive sum": 7, "negative sum": 2 }],
    ["no fun", { "negative sum": 3 }],
    ["no, fun :)))", { "positive sum": 4 }],
    ["fail #fail @good constructor", { "negative sum": 1 }],
  ])("sums of %s", async (text, expected) => expect((await fitted({ type: "lexicon" })).row(text)).toEqual(expected));

  test("negated terms apart", async () => {
    const { row } = await fitted({ type: "lexicon", negation: true });
    expect(row("not bad. good")).toEqual({ "positive sum": 3, "¬negative sum": 2 });
  });

  test("the six features, on scores scaled from -4 and 4 to 0 and 1", async () => {
    expect((await fitted({ type: "lexicon", summary: "six" })).row("good fun, meh, bad dog")).toEqual({
      "positive terms": 2,
      "negative terms": 1,
      terms: 4,
      sum: 0.875 + 0.75 + 0.5 + 0.25,
      "strongest positive": 0.875,
      "strongest negative": 0.75,
    });
  });

  test("a whole term comes before a wildcard, and a long wildcard before a short one", async () => {
    const { row, knows } = await fitted({ type: "lexicon", name: "sentistrength" });
    expect(["beautiful", "beautician", "bee"].map(row)).toEqual([
      { "positive sum": 3 },
      { "negative sum": 1 },
      { "positive sum": 1 },
    ]);
    expect([knows("beauty"), knows("b")]).toEqual([true, false]);
  });

  test("a user's list with one score for all", async () => {
    const file = join(inventedResources().folder, "mine.csv");
    writeFileSync(file, "Word,Polarity\nDelayed,negative\nre-booked,negative\n");
    const { row } = await fitted({ type: "lexicon", file, summary: "six" });
    expect(row("delayed, Re-booked")).toEqual({ "negative terms": 2, terms: 2, "strongest negative": 1 });
  });
});

test("clusters carry over to words that training never saw", async () => {
  const { row, knows } = await fitted({ type: "clusters" }, ["@ann good dog"]);
  expect(row("@bob greaaaat #cat, horse, bad")).toEqual({ "10": 1, "0100": 1, "0010": 2 });
  expect([knows("cat"), knows("bad"), knows("zebra")]).toEqual([true, false, false]);
  expect((await fitted({ type: "clusters", bits: 3, negation: true }, ["not good"])).row("not bad")).toEqual({
    "¬010": 1,
  });
});

test("vectors give the mean of the words at length 1, and keep the training posts' words first", async () => {
  const mean = (await fitted({ type: "vectors" })).row("good bad dog zebra");
  expect(Object.values(mean)).toEqual([expect.closeTo(1 / 3, 2), expect.closeTo(1.6 / 3, 2)]);
  const { knows } = await fitted({ type: "vectors", maxWords: 1 }, ["a dog", "my dog"]);
  expect([knows("dog"), knows("good")]).toEqual([true, false]);
});

// What Python's vaderSentiment 3.3.2 gives.
test.each([
  ["", 0.0, 0.0, 0.0, 0.0],
  ["good", 1.0, 0.0, 0.0, 0.4404],
  ["Not good", 0.0, 0.294, 0.706, -0.3412],
  ["it is VERY good!!", 0.601, 0.399, 0.0, 0.6715],
  ["GOOD DOG", 0.744, 0.256, 0.0, 0.4404],
  ["the food is good, but the room is really BAD", 0.12, 0.493, 0.387, -0.746],
  ["it was never so good", 0.525, 0.475, 0.0, 0.6626],
  ["it was kind of good??", 0.426, 0.574, 0.0, 0.4528],
  ["without a doubt good", 0.715, 0.285, 0.0, 0.6136],
  ["no good", 0.0, 0.294, 0.706, -0.3412],
  ["the least bad one", 0.487, 0.513, 0.0, 0.431],
  ["at least good", 0.592, 0.408, 0.0, 0.4404],
  ["😂😂 :)", 0.52, 0.294, 0.186, 0.8316],
  ["what a day, yeah right good", 0.0, 0.4, 0.6, -0.7184],
  ["it isn't all that bad", 0.416, 0.584, 0.0, 0.431],
])("VADER on %j", async (text, ...expected) => {
  const row = (await fitted({ type: "vader" })).row(text);
  const scores = ["positive", "neutral", "negative", "compound"].map((column) => row[column] ?? 0);
  expected.forEach((score, index) => expect(Math.abs(scores[index] - score)).toBeLessThan(index < 3 ? 6e-4 : 1e-5));
});

const parts = [
  { type: "words", stem: true, ngrams: [1, 3] },
  { type: "lexicon", name: "sentistrength", summary: "six" },
  ...["lexicon", "clusters", "vectors", "tag-groups", "punctuation", "emoticons", "vader"].map((type) => ({ type })),
];

test.each(parts)("$type ends with finite values on an empty post and on the longest runs", async (part) => {
  const { row } = await fitted(part);
  for (const unit of [
    "",
    "a",
    "ab",
    "y",
    "😂",
    ".",
    "!?",
    "\u200d",
    "7",
    "#a",
    "http://a.co/",
    ":)",
    "no ",
    "good but ",
  ]) {
    const text = unit.repeat(limits.postLength / (unit.length || 1));
    expect(Object.values(row(text)).every(Number.isFinite)).toBe(true);
  }
});

test("a saved model needs no resources, and its coverage counts what slang stands for", async () => {
  inventedResources();
  const posts = { positive: ["you are good :)", "love the dog!"], negative: ["awful cat :(", "it isn't good"] };
  const examples = Object.entries(posts).flatMap(([label, texts]) => texts.map((text) => ({ text, label })));
  const config = { text: { expandSlang: true }, features: parts, learner: { type: "logistic" } };
  const model = await train(examples, { config, jobs: 1 });
  inventedResources({});
  const loaded = await load(model.toBytes());
  expect(loaded.classify("u r good zebra")).toEqual(model.classify("you are good zebra"));
  expect(loaded.classify("u r good zebra")).toMatchObject({ label: "positive", coverage: 0.75 });
});
