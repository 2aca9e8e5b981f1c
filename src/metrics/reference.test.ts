import { expect, test } from "vitest";
import { sum } from "../math/vector.js";
import { bootstrapIntervals } from "./bootstrap.js";
import { compareSystems } from "./compare-systems.js";
import { groupFolds } from "./folds.js";
import { holm } from "./holm.js";
import { confusionMatrix, measureNames } from "./measures.js";
// scripts/statistics-fixture.py makes it.
import fixture from "./reference.fixture.json" with { type: "json" };

const labels = ["negative", "neutral", "positive"];
const classes = (digits) => Int32Array.from(digits, Number);
const truth = classes(fixture.truth);
const systems = fixture.systems.map((runs) => runs.map(classes));
const groups = Int32Array.from(fixture.groupSizes.flatMap((size, group) => Array(size).fill(group)));
const results = {
  byPost: compareSystems({ labels, truth, systems }),
  byGroup: compareSystems({ labels, truth, systems, groups }),
};

/** Two bootstraps draw differently. `share` is how far their ends may differ, as a share of the interval's width. */
function expectNear(ours, theirs, share = 0.04) {
  for (const end of [0, 1]) expect(Math.abs(ours[end] - theirs[end]) / (theirs[1] - theirs[0])).toBeLessThan(share);
}

test.each(measureNames)("%s is scikit-learn's, and its mean and spread over seeds are SciPy's", (name) => {
  for (const [system, theirs] of fixture.measures.entries()) {
    const ours = results.byPost.systems[system];
    expect(ours[name]).toBeCloseTo(theirs[name], 12);
    expect(ours.deviations?.[name]).toEqual(theirs.deviations && expect.closeTo(theirs.deviations[name], 12));
  }
});

test.each(["byPost", "byGroup"])("intervals and p-values are those of SciPy's bootstrap, %s", (unit) => {
  const [ours, theirs] = [results[unit], fixture[unit]];
  for (const name of measureNames) {
    for (const [at, { intervals }] of ours.systems.entries()) expectNear(intervals[name], theirs.systems[at][name]);
    for (const [at, { measures }] of ours.pairs.entries()) {
      const p = theirs.p[at][name];
      expectNear(measures[name].interval, theirs.differences[at][name]);
      // Four standard errors of the two estimates together.
      expect(Math.abs(measures[name].p - p)).toBeLessThan(4 * Math.sqrt(2 * p * (1 / 10_000 + 1 / 20_000)) + 0.0005);
    }
    const tests = ours.pairs.map(({ measures }) => measures[name]);
    expect(tests.map(({ adjustedP }) => adjustedP)).toEqual(holm(tests.map(({ p }) => p)));
  }
});

test("the intervals from a confusion matrix alone are SciPy's too", () => {
  const intervals = bootstrapIntervals({ labels, matrix: confusionMatrix(truth, systems[0][0], 3) });
  for (const name of measureNames) expectNear(intervals[name], fixture.byPost.systems[0][name], 0.06);
});

test("the test of accuracy agrees with statsmodels' McNemar test, on a handful of disagreements too", () => {
  expect(Math.abs(results.byPost.pairs[0].measures.accuracy.p - fixture.mcnemar)).toBeLessThan(0.25 * fixture.mcnemar);
  for (const [index, exact] of fixture.exactMcnemar.entries()) {
    const worse = truth.map((label, row) => (row <= index ? (label + 1) % 3 : label));
    const { pairs } = compareSystems({ labels, truth, systems: [[worse], [truth]] }, { resamples: 4000 });
    expect(pairs[0].measures.accuracy.p).toBeCloseTo(exact, 9);
  }
});

test("a system does not differ from itself", () => {
  const { pairs } = compareSystems(
    { labels, truth, systems: [systems[2], systems[2].toReversed()] },
    { resamples: 200 },
  );
  for (const name of measureNames) expect(pairs[0].measures[name]).toMatchObject({ p: 1, adjustedP: 1 });
});

test.each(fixture.holm)("Holm's correction of %j is statsmodels'", (ps, adjusted) => {
  expect(holm(ps)).toEqual(adjusted.map((p) => expect.closeTo(p, 12)));
});

test("folds keep groups whole, and each label about as even as scikit-learn's StratifiedGroupKFold", () => {
  const foldOf = groupFolds(truth, groups, 5, 1);
  expect(new Set(Array.from(groups, (group, row) => `${group} ${foldOf[row]}`)).size).toBe(fixture.groupSizes.length);
  const counts = confusionMatrix(truth, foldOf, 5).slice(0, 3);
  const squares = counts.flatMap((own) => own.map((count) => (count / sum(own) - 1 / 5) ** 2));
  expect(Math.sqrt(sum(squares) / 15)).toBeLessThan(1.2 * fixture.foldShareDeviation);
});
