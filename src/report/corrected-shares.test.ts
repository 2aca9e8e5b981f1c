import { expect, test } from "vitest";
import { Random } from "../math/random.js";
import { checkModel } from "./check.js";
import { correctShares } from "./corrected-shares.js";

// The model finds 80% of the first label and 90% of the second.
const confusion = [
  [80, 20],
  [10, 90],
];

test("two labels give Rogan and Gladen's estimate, and about the interval of its delta-method variance", () => {
  const [{ share, low, high }] = correctShares(
    { confusion, predicted: [3100, 6900], known: [0, 0], isRandom: false },
    1,
  );
  expect(share).toBeCloseTo((0.31 - 0.1) / (0.8 - 0.1), 4);
  const error = Math.sqrt((0.31 * 0.69) / 10_000 + (0.3 ** 2 * 0.8 * 0.2) / 100 + (0.7 ** 2 * 0.9 * 0.1) / 100) / 0.7;
  expect((high - low) / (2 * 1.96 * error)).toBeCloseTo(1, 0.7);
});

test("a random sample hands each predicted label on to the true ones behind it", () => {
  const [{ share }] = correctShares({ confusion, predicted: [500, 500], known: [0, 0], isRandom: true }, 1);
  expect(share).toBeCloseTo(0.5 * (80 / 90) + 0.5 * (20 / 110), 9);
});

test("fewer predictions than the false alarms alone would make give zero, not less", () => {
  const [{ share, low }] = correctShares({ confusion, predicted: [20, 980], known: [0, 0], isRandom: false }, 1);
  expect(share).toBeCloseTo(0, 3);
  expect(low).toBeGreaterThanOrEqual(0);
});

test("a model that guesses blindly leaves the share wide open", () => {
  const blind = confusion.map(() => [50, 50]);
  const [{ low, high }] = correctShares({ confusion: blind, predicted: [500, 500], known: [0, 0], isRandom: false }, 1);
  expect(high - low).toBeGreaterThan(0.9);
});

test.each([
  { isRandom: true, sampleShares: [0.6, 0.25, 0.15] },
  { isRandom: false, sampleShares: [0.3, 0.3, 0.4] },
])("about 95% of the intervals hold the true share (random: $isRandom)", ({ isRandom, sampleShares }) => {
  const random = new Random(7);
  const truth = [0.6, 0.25, 0.15];
  const rates = [
    [0.75, 0.15, 0.1],
    [0.2, 0.65, 0.15],
    [0.05, 0.1, 0.85],
  ];
  const draw = (shares) => {
    let left = random.uniform();
    return shares.findIndex((share) => (left -= share) < 0);
  };
  const held = Array.from({ length: 60 }, (_, run) => {
    const [predicted, sample] = [[0, 0, 0], rates.map(() => [0, 0, 0])];
    for (let post = 0; post < 5000; post++) predicted[draw(rates[draw(truth)])]++;
    for (let post = 0; post < 300; post++) {
      const label = draw(sampleShares);
      sample[label][draw(rates[label])]++;
    }
    const estimates = correctShares({ confusion: sample, predicted, known: [0, 0, 0], isRandom }, run);
    return estimates.filter(({ low, high }, label) => low <= truth[label] && truth[label] <= high && high - low < 0.3);
  });
  expect(held.flat().length / 180).toBeGreaterThan(0.89);
});

test("labels that came with the posts stand, and only the other posts are corrected", () => {
  const { corrected } = checkModel(["a", "b"], [90 + 310, 110 + 690], { confusion, isRandom: false }, 1);
  expect(corrected[0].share).toBeCloseTo((100 + 0.3 * 1000) / 1200, 4);
  const allKnown = checkModel(["a", "b"], [90, 110], { confusion, isRandom: false }, 1);
  expect(allKnown.corrected[0]).toEqual({ share: 0.5, low: 0.5, high: 0.5 });
});

test("a sample that lacks a label corrects nothing, and says why", () => {
  const sample = { confusion: [confusion[0], [0, 0]], source: "sample.csv", isRandom: false };
  expect(checkModel(["a", "b"], [500, 500], sample, 1).corrected).toBe('no post of the labelled sample is "b"');
});
