import { expect, test } from "vitest";
import { inventedResources } from "../../../test/invented-resources.js";
import { noisyTickets } from "../../../test/noisy-tickets.js";
import { train } from "../../index.js";
import { readAllPosts } from "../../io/read.js";
import { Random } from "../../math/random.js";
import { tokenize } from "../../text/tokenize.js";
import { addEmoji } from "./emoji-evidence.js";
import { generatedPosts } from "./generated-posts.js";

test("a student gives the weighted mean of its teachers' scores, and not the labels", async () => {
  const posts = noisyTickets(200, 1);
  const teacher = (C) => ({
    features: [{ type: "words" }],
    classWeights: "balanced",
    learner: { type: "logistic", C },
  });
  const [timid, bold] = [await train(posts, { config: teacher(0.001) }), await train(posts, { config: teacher(0.05) })];
  const unweighted = (C) => ({ ...teacher(C), classWeights: "none" });
  const teachers = [{ configuration: unweighted(0.001), weight: 3 }, { configuration: unweighted(0.05) }];
  const student = await train(posts, { config: { ...unweighted(100), distil: { teachers, variations: 500 } } });
  for (const { text } of posts.slice(0, 30)) {
    const [first, second] = [timid, bold].map((model) => model.classify(text).scores.complaint);
    expect(Math.abs(student.classify(text).scores.complaint - (3 * first + second) / 4)).toBeLessThan(0.03);
  }
});

test("generated posts teach a network negation and emoji, which its few real posts lack", async () => {
  inventedResources();
  const distil = {
    teachers: [{ configuration: { features: [{ type: "words" }], learner: { type: "naive-bayes" } } }],
    generated: 20_000,
    withEmoji: 6000,
  };
  const config = {
    features: [{ type: "sequence" }],
    learner: { type: "network", dimensions: 16, units: 32, symbolDropout: 0, dropout: 0, iterations: 3 },
    distil,
  };
  // The invented resources lack most words, even "not". A word gets into the vocabulary once the posts have it four times.
  const words = new Set(
    generatedPosts(3000, { random: new Random(1) }).flatMap(({ text }) => tokenize(text).map(({ form }) => form)),
  );
  const wordList = { text: `${[...words].join(" ")} `.repeat(4), label: "neutral" };
  const model = await train([...(await readAllPosts("examples/posts.csv", { labels: "gold" })), wordList], { config });
  const texts = ["the thing is good", "the thing is not good", "the thing is awful", "the 😍", "the 😡"];
  expect(model.classifyMany(texts).map(({ label }) => label)).toEqual([
    "positive",
    "negative",
    "negative",
    "positive",
    "negative",
  ]);
});

test("every pattern is expanded to the end", () => {
  expect(generatedPosts(5000, { random: new Random(1) }).filter(({ text }) => /[{}()|]|undefined/.test(text))).toEqual(
    [],
  );
});

test("a smile never makes a post less positive, nor a frown less negative", () => {
  const random = new Random(1);
  for (let round = 0; round < 3000; round++) {
    const scores = Float64Array.of(0.3, 0.4, 0.3);
    const faces = addEmoji("post", scores, random).replace("post", "").trim();
    if (faces === "😊") expect(scores[2]).toBeGreaterThan(0.8);
    if (faces === "😠") expect(scores[0]).toBeGreaterThan(0.8);
    if (faces === "📌") expect([...scores]).toEqual([0.3, 0.4, 0.3]);
  }
  expect.hasAssertions();
});
