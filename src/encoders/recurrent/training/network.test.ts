import { expect, test } from "vitest";
import { applyHead } from "../../../heads/head.js";
import { Random } from "../../../math/random.js";
import { argMax, identity } from "../../../math/vector.js";
import { quietWork } from "../../../work.js";
import { isFolded } from "../layers/folded.js";
import { FoldedGru } from "../runtime/folded-gru.js";
import { openUnfolded } from "../runtime/unfolded.js";
import { TokenSequences } from "../token-sequence.js";
import { fitNetwork } from "./fit-network.js";
import { networkOptions } from "./options.js";
import { Trainer } from "./trainer.js";

function trainingSet(posts, labels, idCount, random) {
  const sequences = new TokenSequences();
  for (const ids of posts) sequences.add({ ids, marks: ids.map(() => (random ? random.below(16) : 0)) });
  const scores = Float32Array.from(labels.flatMap((label) => [0, 1, 2].map((other) => Number(other === label))));
  const features = { rowCount: idCount, columnCount: idCount, values: identity(idCount) };
  const words = { features, groups: new Int32Array(idCount) };
  return { sequences, scores, weights: new Float64Array(labels.length).fill(1), classCount: 3, words };
}

test.each([
  ["convolution", 3],
  ["convolution", 5],
  ["lstm", 1],
  ["lstm", 3],
  ["gru", 1],
  ["gru", 3, 8],
  ["gru", 1, 8, [0, 0, 1, 2, 2]],
])("the gradients of a %s of width %i agree with finite differences", (encoder, width, feedback, fold) => {
  const random = new Random(3);
  const sequences = [1, 4, 4, 4, 4, 4, 7, 2].map((length) => Array.from({ length }, () => random.below(12)));
  const features = { rowCount: 12, columnCount: 5, values: Float32Array.from({ length: 60 }, () => random.normal()) };
  const data = {
    ...trainingSet(sequences, [0, 1, 2, 0, 1, 2, 0, 1], 12, random),
    // A teacher's scores are spread over the labels, also where it names a class.
    ...(fold && {
      fold,
      classCount: fold.length,
      scores: Float32Array.from(sequences.flatMap(() => [0.5, 0.2, 0.3])),
      classes: Int8Array.of(-1, 0, 1, 2, 3, 4, -1, -1),
    }),
    weights: Float64Array.from(sequences, () => 4 + 8 * random.uniform()),
    words: { features, groups: Int32Array.from({ length: 12 }, (_, id) => id % 3) },
  };
  const trainer = new Trainer(
    data,
    networkOptions.parse({ encoder, width, feedback, dimensions: 8, units: 16, minCount: 2 }),
    random,
  );
  // The same seed drops the same values every time.
  const loss = () => trainer.accumulate([0, 1, 2, 3, 4, 5, 6, 7], new Random(9));
  const { floats } = trainer.workspace;
  // A bolder output layer lifts the gradients well above the rounding of 32-bit floats.
  const { output } = trainer.head;
  for (let i = 0; i < output.size; i++) floats[output.value + i] *= 8;
  const atRest = loss();
  const analytic = floats.slice();
  const { projection, learned } = trainer.embedder;
  for (const [name, { value, gradient, size }] of Object.entries({
    ...trainer.layers,
    ...trainer.head,
    projection,
    learned,
  })) {
    if (size === 0) continue;
    let checked = 0;
    for (let i = 0; i < size; i += Math.ceil(size / 61)) {
      const [before, step] = [floats[value + i], 1e-3];
      const [left, right] = [-step, step].map((change) => {
        floats[value + i] = before + change;
        return (loss() - atRest) / change;
      });
      floats[value + i] = before;
      // At a corner of the rectifier or of the maximum, the two sides differ, and there is no gradient to agree with.
      const tolerance = 0.02 * Math.abs(right) + 5e-4;
      if (Math.abs(left - right) > tolerance) continue;
      expect(Math.abs((left + right) / 2 - analytic[gradient + i]), `${name} ${i}`).toBeLessThan(tolerance);
      if (Math.abs(right) > 0.003) checked++;
    }
    expect(checked, name).toBeGreaterThanOrEqual(Math.min(size - 1, 8));
  }
});

const words = "<unknown> <url> <mention> <number> <group> ant bee cat dog eel fox gnu hen".split(" ");
const vocabulary = {
  words: `${words.join("\n")}\n`,
  traits: new Uint8Array(words.length),
  aliases: new Int32Array(),
  cues: [],
  marks: "scopes",
  readsPieces: false,
};

function ordered() {
  const random = new Random(5);
  const noise = () => Array.from({ length: random.below(4) }, () => 7 + random.below(6));
  const labels = Array.from({ length: 400 }, (_, row) => row % 2);
  return { labels, posts: labels.map((label) => [...noise(), ...(label ? [5, 6] : [6, 5]), ...noise()]) };
}

function labelsOf({ network, head }, posts, open = openUnfolded) {
  const texts = posts.map((ids) => ids.map((id) => words[id]).join(" "));
  return open({ vocabulary, network })
    .encode(texts)
    .map(({ vector }) => argMax(applyHead(head, vector)));
}

const optionsFor = (encoder) => networkOptions.parse({ encoder, dimensions: 8, units: 16, learningRate: 0.02 });

test.each(["convolution", "lstm", "gru"])("a %s learns a label that only the order of words gives", (encoder) => {
  const { posts, labels } = ordered();
  const fit = () =>
    fitNetwork(trainingSet(posts.slice(100), labels.slice(100), words.length), optionsFor(encoder), quietWork(1));
  const network = fit();
  expect(labelsOf(network, posts.slice(0, 100))).toEqual(labels.slice(0, 100));
  expect(fit()).toEqual(network);
});

test("a network believes the heavier of two posts that disagree, and passes over empty ones", () => {
  const { posts, labels } = ordered();
  const turned = labels.map((label) => 1 - label);
  const data = trainingSet([...posts, ...posts, []], [...labels, ...turned, 2], words.length);
  data.weights.fill(0.1, 0, posts.length);
  expect(labelsOf(fitNetwork(data, optionsFor("convolution"), quietWork(1)), posts)).toEqual(turned);
});

test("a GRU whose sums are as wide as its embeddings is folded, and the fast path gives its scores", () => {
  const { posts, labels } = ordered();
  const options = { ...optionsFor("gru"), width: 1, dimensions: 16, units: 8, feedback: 8 };
  const network = fitNetwork(trainingSet(posts.slice(100), labels.slice(100), words.length), options, quietWork(1));
  expect(isFolded(network.network)).toBe(true);
  expect(labelsOf(network, posts.slice(0, 100))).toEqual(labels.slice(0, 100));
  expect(labelsOf(network, posts.slice(0, 100), (data) => new FoldedGru(data))).toEqual(labels.slice(0, 100));
});

test("an LSTM's two directions each need a multiple of eight units", () => {
  expect(() => networkOptions.strip().parse({ encoder: "lstm", units: 24 })).toThrow(/multiple of 16/);
});
