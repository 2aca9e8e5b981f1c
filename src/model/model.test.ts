import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generate } from "../../recipes/texts/grammar/generate.js";
import { awkwardText } from "../../test/awkward-text.js";
import { fuzzSettings } from "../../test/fuzz-settings.js";
import { evaluate, limits, load, train } from "../index.js";
import { readAllPosts } from "../io/read.js";
import { Random } from "../math/random.js";

const bundled = await load();
const tickets = await readAllPosts("examples/tickets.csv", { labels: "gold" });
const [seen, fresh] = [tickets.slice(0, 40), tickets.slice(40)];

describe("classify", async () => {
  test.each([
    ["the bundled model", bundled],
    ["a model that starts from it", await train(seen)],
    ["a model from scratch", await train(seen, { config: "naive-bayes" })],
  ])("%s gives a distribution, and its arg max, for any string", (_, model) => {
    const check = (text) => {
      const { label, scores, coverage } = model.classify(text);
      expect(Object.keys(scores)).toEqual(model.labels);
      expect(Object.values(scores).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      expect(scores[label]).toBe(Math.max(...Object.values(scores)));
      expect(coverage >= 0 && coverage <= 1).toBe(true);
    };
    fc.assert(fc.property(awkwardText, check), fuzzSettings);
    for (const piece of ["a", "😀", ".", "\u200d", "7", "#go", "http://a.example/"])
      check(piece.repeat(100_000).slice(0, 100_000));
  });

  test("score tells mild from strong, and only ordered labels have one", async () => {
    const scores = [
      "utterly disgusting, I hate it",
      "a bit dull",
      "it is Tuesday",
      "quite nice",
      "absolutely perfect, I love it",
    ].map((text) => bundled.classify(text).score);
    for (const [rank, score] of scores.entries()) expect(Math.abs(score - (rank - 2) / 2)).toBeLessThan(0.25);
    expect((await train(seen)).classify("quite nice")).not.toHaveProperty("score");
  });

  test("an empty text is neutral", () => {
    expect(bundled.classify(" \n\u200b")).toMatchObject({ label: "neutral", score: 0 });
  });

  test("what is no post is refused", () => {
    expect(() => bundled.classify("a".repeat(limits.postLength + 1))).toThrow("past the limit of 100000");
    expect(() => bundled.classify(null)).toThrow("must be a string, not null");
    for (const wrong of ["one text", 5, null, undefined, { text: "a" }]) {
      expect(() => bundled.classifyMany(wrong)).toThrow("takes a list");
    }
  });
});

describe("explain", () => {
  test("spans point into the text as it was given, and the deciding word counts most", () => {
    const text = "👀 the soup &amp; bread were 𝗮𝘄𝗳𝘂𝗹 today";
    const { tokens, ...prediction } = bundled.explain(text);
    expect(prediction).toEqual(bundled.classify(text));
    expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(text.split(" "));
    expect(tokens.toSorted((a, b) => b.contribution - a.contribution)[0].text).toBe("𝗮𝘄𝗳𝘂𝗹");
  });

  test("removing the two strongest tokens moves the score far more than removing two at random", () => {
    const random = new Random(7);
    const posts = Array.from({ length: 300 }, () => generate({ random })).filter(
      ({ text }) => text.split(" ").length >= 8,
    );
    const [strongest, anyTwo] = [0, 1].map((atRandom) =>
      posts.reduce((total, { text }) => {
        const { tokens, label, scores } = bundled.explain(text);
        const order = atRandom
          ? random.shuffle([...tokens])
          : tokens.toSorted((a, b) => b.contribution - a.contribution);
        const rest = tokens.filter((token) => order.indexOf(token) >= 2).map((token) => token.text);
        return total + (scores[label] - bundled.classify(rest.join(" ")).scores[label]) / posts.length;
      }, 0),
    );
    expect(strongest).toBeGreaterThan(2 * anyTwo);
    expect(anyTwo).toBeGreaterThan(0);
  });

  test.each([
    ["The staff were rude and the food was awful", ["awful", "rude"]],
    ["❤️❤️❤️", ["❤️", "❤️", "❤️"]],
  ])("in %j, words that agree all speak for the label, and stand at the top", (text, words) => {
    const top = bundled
      .explain(text)
      .tokens.sort((a, b) => b.contribution - a.contribution)
      .slice(0, words.length);
    expect(top.map((token) => token.text).sort()).toEqual(words);
    expect(top.at(-1).contribution).toBeGreaterThan(0.1);
  });

  test("contributions add up to the prediction less that of an empty text, for any model", async () => {
    const texts = [
      "Doors open at nine.",
      "Dear Ann,\nthe lamp is not bad, but the box was awful.\nKind regards, Bo",
      "The lamp is lovely. It came late, and the box was torn! ".repeat(12),
    ];
    for (const model of [bundled, await train(seen), await train(seen, { config: "naive-bayes" })]) {
      const empty = model.classify("");
      for (const { label, score, scores, tokens } of texts.flatMap((text) =>
        [model.explain(text), model.explain(text, "box") ?? []].flat(),
      )) {
        const total = (key) => tokens.reduce((all, token) => all + (token[key] ?? 0), 0);
        expect(total("contribution")).toBeCloseTo(scores[label] - empty.scores[label], 9);
        expect(total("polarity")).toBeCloseTo((score ?? 0) - (empty.score ?? 0), 9);
      }
    }
  });

  test("a long post has a contribution for every token", () => {
    expect(bundled.explain("so good ".repeat(5000)).tokens).toHaveLength(10_000);
  });
});

describe("train", () => {
  test("forty posts teach labels that are not sentiment", async () => {
    expect(evaluate(await train(seen), fresh).macroF1).toBeGreaterThan(0.85);
  });

  test("a dozen posts of sentiment do not undo what the bundled model knows", async () => {
    const model = await train(await readAllPosts("examples/posts.csv", { labels: "gold" }));
    const random = new Random(2);
    const texts = Array.from({ length: 300 }, () => generate({ random }).text);
    const same = texts.filter((text) => model.classify(text).label === bundled.classify(text).label);
    expect(same.length / texts.length).toBeGreaterThan(0.9);
  });

  test("a model that continues from another keeps what that one learnt", async () => {
    const first = await train(tickets.slice(0, 100));
    const few = first.labels.flatMap((name) => tickets.filter(({ label }) => label === name).slice(0, 2));
    const [continued, anew] = [await train(few, { model: first }), await train(few)];
    const accuracy = (model) => evaluate(model, tickets.slice(100)).accuracy;
    expect(accuracy(continued)).toBeGreaterThan(Math.max(0.9, accuracy(anew)));
    expect(continued.card.sources).toEqual(bundled.card.sources);
  });

  test("the same posts give the same bytes, and those give the same predictions", async () => {
    const [first, second] = [await train(seen, { jobs: 1 }), await train(seen, { jobs: 2 })];
    expect(Buffer.compare(first.toBytes(), second.toBytes())).toBe(0);
    const texts = fresh.map(({ text }) => text);
    expect((await load(first.toBytes())).classifyMany(texts)).toEqual(first.classifyMany(texts));
  });

  test("constructor and __proto__ are ordinary words and labels", async () => {
    const examples = ["constructor", "__proto__"].flatMap((label) =>
      [1, 2].map((n) => ({ text: `${label} ${n}`, label })),
    );
    const { label, scores } = (await train(examples, { config: "logistic" })).classify("__proto__");
    expect([label, Object.keys(scores)]).toEqual(["__proto__", ["__proto__", "constructor"]]);
  });

  test("five points are learnt as a scale", async () => {
    const words = ["dreadful", "not great", "as listed", "nice", "absolutely wonderful"];
    const examples = words.flatMap((word, index) =>
      ["tea", "bus", "hat"].map((noun) => ({ text: `the ${noun} was ${word}`, label: index + 1 })),
    );
    const model = await train(examples, { config: "five-point" });
    expect(
      evaluate(
        model,
        words.map((word, index) => ({ text: `my room was ${word}`, label: index + 1 })),
      ).macroMAE,
    ).toBeLessThan(0.5);
  });

  test.each([
    [[], "There are no labelled posts"],
    [
      [
        { text: "a", label: "x" },
        { text: "b", label: "X" },
      ],
      "at least 2 labels",
    ],
    [[...seen, { text: "hm", label: "other" }], '"other" has 1 post. Training needs at least 2'],
    [[{ text: "a" }], "Example 1 has no label"],
  ])("too little to learn from says what is needed (%#)", (examples, message) =>
    expect(train(examples)).rejects.toThrow(message),
  );

  test.each([
    [{ config: "logistik" }, 'No configuration is named "logistik"'],
    [{ set: { "learner.c": 1 } }, 'nearest valid path is "learner.C"'],
    [{ set: { "learner.C": -1 } }, '"learner.C" is -1'],
    [{ set: { "features.9.minDf": 1 } }, "a position from 0 to "],
    [{ set: { "__proto__.polluted": 1 } }, "not valid"],
    [{ set: { "learner.type": "network" } }, 'goes with the one feature "sequence"'],
    [{ config: "five-point" }, "needs labels with an order"],
    [{ config: "bundled", model: "x" }, "--model and --words would have no effect"],
  ])("%j is refused", (options, message) => expect(train(seen, options)).rejects.toThrow(message));
});

describe("words of one's own", () => {
  test("take their polarity, also under negation, in a hashtag and in a trained model", async () => {
    const words = { Sick: "positive", "#zorblat": -1, "🍍": "neg", killer: "neutral" };
    const model = await load(undefined, { words });
    const texts = [
      "that trick was sick",
      "that trick was not sick",
      "new shoes #sosick",
      "so zorblat",
      "lunch 🍍",
      "the killer whale is in the bay",
    ];
    expect(model.classifyMany(texts).map(({ label }) => label)).toEqual([
      "positive",
      "negative",
      "positive",
      "negative",
      "negative",
      "neutral",
    ]);
    expect(bundled.classify("I feel sick").label).toBe("negative");
    const trained = await load(
      (await train(await readAllPosts("examples/posts.csv", { labels: "gold" }), { words })).toBytes(),
    );
    expect(trained.classify("I feel sick").label).toBe("positive");
    expect((await load(trained, { words: { sick: -1 } })).classify("I feel sick").label).toBe("negative");
  });

  test.each([
    [{ "off the hook": 1 }, "is not one word"],
    [{ sick: "great" }, "Give positive, negative, neutral or a number"],
  ])("%j is refused", (words, message) => expect(load(undefined, { words })).rejects.toThrow(message));
});

test("the bundled model is at most 8 MB, and credits only sources that a shipped model may use", () => {
  expect(readFileSync("models/bundled.senttwi").length).toBeLessThanOrEqual(8e6);
  expect(new Set(bundled.card.sources.map(({ use }) => use))).toEqual(new Set(["model", "text"]));
});
