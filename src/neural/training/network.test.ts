import { expect, test } from "vitest";
import { Random } from "../../math/random.js";
import { rowOf, SparseBuilder } from "../../math/sparse.js";
import { argMax } from "../../math/vector.js";
import { quietWork } from "../../work.js";
import { network } from "./network.js";
import { Trainer } from "./trainer.js";

function trainingSet(sequences, labels, symbolCount, random) {
  const builder = new SparseBuilder();
  for (const sequence of sequences) {
    for (const symbol of sequence) builder.add(symbol, random ? random.below(16) : 0);
    builder.endRow();
  }
  const weights = new Float64Array(labels.length).fill(1);
  return { rows: builder.build(symbolCount), labels: Int32Array.from(labels), weights, classCount: 3 };
}

test.each([
  ["convolution", 3],
  ["convolution", 5],
  ["lstm", 1],
  ["lstm", 3],
])("the gradients of a %s of width %i agree with finite differences", (encoder, width) => {
  const random = new Random(3);
  const sequences = [1, 4, 4, 4, 4, 4, 7, 2].map((length) => Array.from({ length }, () => random.below(12)));
  const features = { rowCount: 12, columnCount: 5, values: Float32Array.from({ length: 60 }, () => random.normal()) };
  const data = {
    ...trainingSet(sequences, [0, 1, 2, 0, 1, 2, 0, 1], 12, random),
    weights: Float64Array.from(sequences, () => 4 + 8 * random.uniform()),
    symbols: { features, groups: Int32Array.from({ length: 12 }, (_, symbol) => symbol % 3) },
  };
  const trainer = new Trainer(
    data,
    network.options.parse({ encoder, width, dimensions: 8, units: 16, minCount: 2 }),
    random,
  );
  // The same seed drops the same values every time.
  const loss = () => trainer.accumulate([0, 1, 2, 3, 4, 5, 6, 7], new Random(9));
  const { floats } = trainer.workspace;
  // A bolder output layer lifts the gradients well above the rounding of 32-bit floats.
  const { output } = trainer.layers;
  for (let i = 0; i < output.size; i++) floats[output.value + i] *= 8;
  const atRest = loss();
  const analytic = floats.slice();
  const { projection, learned } = trainer.embedder;
  for (const [name, { value, gradient, size }] of Object.entries({ ...trainer.layers, projection, learned })) {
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

test.each(["convolution", "lstm"])("a %s learns a label that only the order of symbols gives", async (encoder) => {
  const random = new Random(5);
  const noise = () => Array.from({ length: random.below(4) }, () => 3 + random.below(6));
  const labels = Array.from({ length: 400 }, (_, row) => row % 2);
  const sequences = labels.map((label) => [...noise(), ...(label ? [1, 2] : [2, 1]), ...noise()]);
  const options = network.options.parse({ encoder, dimensions: 8, units: 16, learningRate: 0.02 });
  const score = network.scorer(
    await network.fit(trainingSet(sequences.slice(100), labels.slice(100), 9), options, quietWork(1)),
  );
  const { rows } = trainingSet(sequences, labels, 9);
  const out = new Float64Array(3);
  const predicted = labels.slice(0, 100).map((_, row) => {
    score(rowOf(rows, row), out);
    return argMax(out);
  });
  expect(predicted).toEqual(labels.slice(0, 100));
});
