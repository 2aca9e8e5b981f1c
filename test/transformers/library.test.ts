import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { distil, evaluate, evaluateAsync, load, train } from "../../src/index.js";
import { readAllPosts } from "../../src/io/read.js";
import { dot, unit } from "../../src/math/vector.js";
import { encoderModelStamp } from "../../src/model/model-file.js";
import { decodePlainData } from "../../src/storage/plain-data.js";
import { openNetwork } from "../../src/transformers/open-network.js";
import { findSource } from "../../src/transformers/source.js";
import { loadTransformer, trainOnEncoder } from "../../src/transformers.js";
import { root, scratchFolder } from "../command.js";
import { classifier, encoder, variant } from "./models.js";

/** Each post as it is written, and as a tweet model expects it. */
const posts = [
  ["The 8:05 is cancelled again, third time this week 😡"],
  ["Best cinnamon bun I have had in years #HappyMonday"],
  ["not bad at all"],
  ["not good at all"],
  ["It was fine, I suppose."],
  ["Café crème, naïve décor… 好吃"],
  ["@RailCo_help found my scarf &amp; posted it https://example.com/a?b=1", "@user found my scarf & posted it http"],
  ["not bad at all"],
];
const texts = posts.map(([text]) => text);
let python;
let model;

beforeAll(async () => {
  const names = [
    "distilbert/distilbert-base-uncased-finetuned-sst-2-english",
    "sentence-transformers/all-MiniLM-L6-v2",
  ];
  const script = join(import.meta.dirname, "reference.py");
  const input = JSON.stringify(posts.map((post) => post.at(-1)));
  python = JSON.parse(
    execFileSync(join(root, ".transformers/python/bin/python"), [script, ...names], { input, stdio: "pipe" }),
  );
  model = await loadTransformer(classifier);
});

test("32-bit weights give PyTorch's scores, in the posts' order", async () => {
  const exact = await loadTransformer(classifier, { bits: 32 });
  expect(exact.labels).toEqual(["negative", "positive"]);
  for (const [row, { scores, score }] of (await exact.classifyAsync(texts)).entries()) {
    const [negative, positive] = python.scores[row];
    expect(scores.positive).toBeCloseTo(positive, 4);
    expect(score).toBeCloseTo(positive - negative, 4);
  }
  await exact.dispose();
});

test("8-bit weights are the default, and stay near PyTorch's scores", async () => {
  expect(model.card.bits).toBe(8);
  for (const [row, { scores }] of (await model.classifyAsync(texts)).entries()) {
    expect(Math.abs(scores.positive - python.scores[row][1])).toBeLessThan(0.1);
  }
});

test("an encoder loaded by name gives PyTorch's embeddings", async () => {
  const network = await openNetwork(findSource(encoder), { loader: "AutoModel", check() {} }, {});
  expect(network.card).toMatchObject({
    name: `hf:${encoder}`,
    bits: 8,
    revision: expect.stringMatching(/^[\da-f]{40}$/),
  });
  const outputs = await network.run(
    posts.map((post) => post.at(-1)),
    network.files.pooling,
  );
  for (const [row, { values }] of outputs.entries()) {
    expect(dot(unit(values), python.embeddings[row])).toBeGreaterThan(0.97);
  }
});

test("a text past the model's length is scored to its end", async () => {
  // Each sentence has 6 tokens, and a piece holds 508: one piece of praise, and two of blame.
  const text = "the food was really wonderful . ".repeat(84) + "the food was really horrible . ".repeat(168);
  const [{ scores }] = await model.classifyAsync([text]);
  expect(scores.positive).toBeCloseTo(1 / 3, 1);
});

test("calls may overlap, and empty input is no fault", async () => {
  const [first, none, second] = await Promise.all(
    [["a lovely day", ""], [], ["an awful day"]].map((some) => model.classifyAsync(some)),
  );
  expect([first.length, first[0].label, none, second[0].label]).toEqual([2, "positive", [], "negative"]);
});

test("a target is judged by the clauses around it", async () => {
  const text = "The screen is gorgeous, but the battery is awful.";
  const predictions = await model.classifyAsync(["screen", "battery"].map((target) => ({ text, target })));
  expect(predictions.map(({ label }) => label)).toEqual(["positive", "negative"]);
});

test("labels in another order keep their own outputs", async () => {
  const swapped = await loadTransformer(variant({ id2label: undefined }), { labels: ["POS", "NEG"] });
  expect(swapped.labels).toEqual(["negative", "positive"]);
  expect((await swapped.classifyAsync(["a lovely day"]))[0].label).toBe("negative");
  await swapped.dispose();
});

test("a model with only 32-bit weights runs on those", async () => {
  const full = await loadTransformer(variant({}, ["onnx/model_quantized.onnx"]));
  expect(full.card.bits).toBe(32);
  await full.dispose();
});

test("weights may lie at the top of the folder", async () => {
  const folder = variant({}, ["onnx/model.onnx", "onnx/model_quantized.onnx"]);
  symlinkSync(join(classifier, "onnx/model_quantized.onnx"), join(folder, "model_quantized.onnx"));
  const flat = await loadTransformer(folder);
  expect(flat.card.revision).toBe(model.card.revision);
  await flat.dispose();
});

test("a student takes its teacher's labels and answers", async () => {
  const inbox = (await readAllPosts(join(root, "examples/inbox.csv"), {})).map(({ text }) => text);
  const student = await distil(inbox.slice(0, 300), { teacher: model });
  const rest = inbox.slice(300);
  const taught = (await model.classifyAsync(rest)).map(({ label }, row) => ({ text: rest[row], label }));
  expect(student.labels).toEqual(["negative", "positive"]);
  expect(evaluate(student, taught).averageRecall).toBeGreaterThan(0.7);
});

test("an encoder learns labels from words that it was not shown, and its file holds all of it", async () => {
  const topics = {
    food: [
      "The soup was cold",
      "Lovely pasta tonight",
      "The bread is stale",
      "We had pizza and salad",
      "A tasty burger",
    ],
    travel: ["My train is late", "The flight was cancelled", "Missed the bus again", "Long taxi ride", "Ferry delayed"],
    weather: ["It rains all day", "So sunny outside", "Snow again", "What a windy morning", "Thunder and drizzle"],
  };
  const examples = (from, to) =>
    Object.entries(topics).flatMap(([label, own]) => own.slice(from, to).map((text) => ({ text, label })));
  const fitted = await trainOnEncoder(examples(0, 3), { base: encoder });
  expect((await evaluateAsync(fitted, examples(3))).accuracy).toBeGreaterThan(0.8);
  expect(evaluate(await train(examples(0, 3), { config: "logistic" }), examples(3)).accuracy).toBeLessThan(0.8);

  const path = join(scratchFolder(), "topics.senttwi");
  await fitted.save(path);
  vi.stubEnv("SENTTWI_CACHE", scratchFolder());
  const reopened = await loadTransformer(path).finally(() => vi.unstubAllEnvs());
  expect(await reopened.classifyAsync(texts)).toEqual(await fitted.classifyAsync(texts));
  await expect(load(readFileSync(path))).rejects.toThrow("loadTransformer");
});

// A BERT of one layer with random weights, in a file of version 1. Its folder had a pooling file that named [CLS].
const stored = join(root, "test/fixtures/encoder-model-1");
const storedScores = JSON.parse(readFileSync(join(stored, "expected.json"), "utf8"));
const storedTexts = storedScores.map(({ text }) => text);

test("an encoder model of version 1 keeps its scores", async () => {
  const predictions = await (await loadTransformer(join(stored, "tickets.senttwi"))).classifyAsync(storedTexts);
  for (const [row, { scores }] of storedScores.entries()) {
    for (const label in scores) expect(predictions[row].scores[label]).toBeCloseTo(scores[label], 5);
  }
});

test("an encoder's pooling and its external data are used, and go into the model file", async () => {
  const folder = scratchFolder();
  const { files } = decodePlainData(readFileSync(join(stored, "tickets.senttwi")), encoderModelStamp).data;
  for (const [index, name] of ["config.json", "tokenizer.json", "tokenizer_config.json", "whole.onnx"].entries()) {
    writeFileSync(join(folder, name), files[index]);
  }
  const split = 'onnx.save(onnx.load("whole.onnx"), "model_int8.onnx", save_as_external_data=True, location="w.bin")';
  execFileSync(join(root, ".transformers/python/bin/python"), ["-c", `import onnx; ${split}`], { cwd: folder });
  const tickets = await readAllPosts(join(root, "examples/tickets.csv"), {});
  const scoresOf = async (fitted) => (await fitted.classifyAsync(storedTexts))[0].scores;
  const label = Object.keys(storedScores[0].scores)[0];
  const byMean = await trainOnEncoder(tickets, { base: folder });
  expect((await scoresOf(byMean))[label]).toBeCloseTo(storedScores[0].scores[label], 4);

  mkdirSync(join(folder, "1_Pooling"));
  writeFileSync(join(folder, "1_Pooling/config.json"), '{"pooling_mode": ["cls", "max"]}');
  const fitted = await trainOnEncoder(tickets, { base: folder });
  expect((await scoresOf(fitted))[label]).not.toBeCloseTo(storedScores[0].scores[label], 3);
  const path = join(scratchFolder(), "tickets.senttwi");
  await fitted.save(path);
  expect(await scoresOf(await loadTransformer(path))).toEqual(await scoresOf(fitted));
});
