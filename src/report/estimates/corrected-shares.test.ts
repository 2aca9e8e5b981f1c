import { expect, test } from "vitest";
import { Random } from "../../math/random.js";
import { checkModel, correct } from "./check.js";

// The model finds 80% of the first label and 90% of the second.
const confusion = [
  [80, 20],
  [10, 90],
];

const blank = (counts) => counts.map(() => counts.map(() => 0));
const eachLabel = (counts) => counts.map((_, label) => ({ labels: [label] }));

function corrected(sample, counts, own = blank(counts)) {
  const all = { counts, own };
  return correct(sample, { all, part: all }, eachLabel(counts), 1).corrected;
}

test("two labels give Rogan and Gladen's estimate, and about the interval of its delta-method variance", () => {
  const [{ share, low, high }] = corrected({ confusion }, [3100, 6900]);
  expect(share).toBeCloseTo((0.31 - 0.1) / (0.8 - 0.1), 4);
  const error = Math.sqrt((0.31 * 0.69) / 10_000 + (0.3 ** 2 * 0.8 * 0.2) / 100 + (0.7 ** 2 * 0.9 * 0.1) / 100) / 0.7;
  expect((high - low) / (2 * 1.96 * error)).toBeCloseTo(1, 0.7);
});

test("a random sample hands each predicted label on to the true ones behind it", () => {
  const [{ share }] = corrected({ confusion, isRandom: true }, [500, 500]);
  expect(share).toBeCloseTo(0.5 * (80 / 90) + 0.5 * (20 / 110), 9);
});

test("fewer predictions than the false alarms alone would make give zero, not less", () => {
  const [{ share, low }] = corrected({ confusion }, [20, 980]);
  expect(share).toBeCloseTo(0, 3);
  expect(low).toBeGreaterThanOrEqual(0);
});

test("a model that guesses blindly leaves the share wide open", () => {
  const [{ low, high }] = corrected({ confusion: confusion.map(() => [50, 50]) }, [500, 500]);
  expect(high - low).toBeGreaterThan(0.9);
});

const rates = [
  [0.75, 0.15, 0.1],
  [0.2, 0.65, 0.15],
  [0.05, 0.1, 0.85],
];

test.each([
  { isRandom: true, runs: 300 },
  { isRandom: false, runs: 20 },
])("about 95% of the intervals hold the true share, of all and of unlike groups (random: $isRandom)", (each) => {
  const { isRandom, runs } = each;
  const random = new Random(7);
  const draw = (shares) => {
    let left = random.uniform();
    return shares.findIndex((share) => (left -= share) < 0);
  };
  const truths = [
    [0.8, 0.15, 0.05],
    [0.4, 0.35, 0.25],
    [0.6, 0.25, 0.15],
  ];
  const held = [0, 0, 0];
  for (let run = 0; run < runs; run++) {
    const parts = truths.map(() => ({ counts: [0, 0, 0], own: blank(rates) }));
    const all = parts[2];
    for (let post = 0; post < 4000; post++) {
      const label = draw(truths[post % 2]);
      const guess = draw(rates[label]);
      for (const part of [parts[post % 2], all]) {
        part.counts[guess]++;
        if (isRandom && post < 300) part.own[label][guess]++;
      }
    }
    const balanced = blank(rates);
    for (let post = 0; post < 300; post++) balanced[post % 3][draw(rates[post % 3])]++;
    const sample = { confusion: isRandom ? all.own : balanced, isRandom };
    for (const [at, part] of parts.entries()) {
      const estimates = correct(sample, { all, part }, eachLabel(rates), run).corrected;
      for (const [label, { low, high }] of estimates.entries()) {
        if (low <= truths[at][label] && truths[at][label] <= high && high - low < 0.35) held[at]++;
      }
    }
  }
  for (const count of held) expect(count / (3 * runs)).toBeGreaterThan(isRandom ? 0.92 : 0.85);
  if (isRandom) expect(held[2] / (3 * runs)).toBeLessThan(0.98);
});

test("labels that came with the posts stand, and only the other posts are corrected", () => {
  const [{ share }] = corrected({ confusion }, [90 + 310, 110 + 690], confusion);
  expect(share).toBeCloseTo((100 + 0.3 * 1000) / 1200, 4);
  const all = { counts: [90, 110], own: confusion };
  expect(correct({ confusion }, { all, part: all }, [], 1)).toEqual({ given: [100, 100], covered: 200 });
});

test("a sample that lacks a label corrects nothing, and says why", () => {
  const all = { counts: [500, 500], own: blank([0, 0]) };
  const { obstacle } = checkModel(["a", "b"], { confusion: [confusion[0], [0, 0]] }, all);
  expect(obstacle).toBe('no post of the labelled sample is "b"');
});
