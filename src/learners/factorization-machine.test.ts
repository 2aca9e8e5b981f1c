import { describe, expect, test } from "vitest";
import { Random } from "../math/random.js";
import { sparseFromRows } from "../math/sparse.js";
import { argMax, range } from "../math/vector.js";
import { predictor } from "./factorization/machine.js";
import { fixedThresholds, learnThresholds } from "./factorization/thresholds.js";
import { learners } from "./index.js";
import { accuracyOf, fit, scoresOf, separable, tableOf } from "./planted.fixture.js";

const machine = { type: "factorization-machine", decision: "fixed-thresholds" };
const solvers = ["sgd", "adaptive-sgd", "als", "mcmc"];

/** "good" or "bad", after "very" or "not", and one idle word. No word says anything of the class on its own. */
function negations(count, seed) {
  const random = new Random(seed);
  const rows = Array.from(range(count), (row) => {
    const words = [row % 2, 2 + ((row >> 1) % 2), 4 + random.below(6)];
    return Array.from(range(10), (word) => Number(words.includes(word)));
  });
  return tableOf(
    rows,
    rows.map((row) => Number(row[0] === row[2])),
  );
}

describe("a planted interaction", () => {
  const [train, unseen] = [negations(800, 1), negations(200, 2)];

  test.each([{ type: "logistic" }, { ...machine, factors: 0 }])("is beyond %j", async (learner) => {
    expect(accuracyOf(learner, await fit(learner, train), unseen)).toBeLessThanOrEqual(0.75);
  });

  test.each(solvers)("is learned by %s", async (solver) => {
    expect(accuracyOf(machine, await fit({ ...machine, solver }, train), unseen)).toBe(1);
  });
});

test("the linear-time prediction is equation 2.1", () => {
  const predict = predictor({
    bias: 0.5,
    weights: Float32Array.of(1, -2, 3),
    factors: Float32Array.of(1, 2, 3, 4, -1, 1),
  });
  // x = (2, 1, 3). The products of factors are 11 for columns 0 and 1, and 1 for both other pairs.
  const row = { indices: Int32Array.of(2, 0, 1), values: Float32Array.of(3, 2, 1) };
  expect(predict(row)).toBe(0.5 + (2 - 2 + 9) + (11 * 2 + 1 * 6 + 1 * 3));
});

test("without factors, ALS is weighted ridge regression", async () => {
  const data = tableOf([[0.5], [1], [-1]], [1, 1, 0], [1, 2, 3]);
  const { machines } = await fit({ ...machine, solver: "als", factors: 0, bias: false, regularization: 4 }, data);
  // Σ w·x·y / (Σ w·x² + λ)
  expect(machines[0].weights[0]).toBeCloseTo((0.5 + 2 + 3) / (0.25 + 2 + 3 + 4), 6);
  expect(machines[0].bias).toBe(0);
});

test.each(solvers)("%s leaves out the bias and the weights when told to", async (solver) => {
  const { machines } = await fit({ ...machine, solver, bias: false, linear: false, iterations: 5 }, negations(40, 1));
  expect([machines[0].bias, ...machines[0].weights].every((value) => value === 0)).toBe(true);
});

test("MCMC keeps the factors of as many draws as asked, or as there are", async () => {
  const kept = async (options) =>
    (await fit({ ...machine, factors: 2, ...options }, negations(40, 1))).machines[0].factors;
  expect(await kept({ iterations: 50, samples: 7 })).toHaveLength(10 * 2 * 7);
  expect(await kept({ iterations: 1, samples: 7 })).toHaveLength(10 * 2);
});

describe("adaptive SGD", () => {
  const onOwnRows = async (options, data) => accuracyOf(machine, await fit({ ...machine, ...options }, data), data);

  test("raises a penalty that lets plain SGD learn noise by heart", async () => {
    const random = new Random(1);
    const rows = Array.from(range(400), () => Array.from(range(100), () => Number(random.uniform() < 0.1)));
    const noise = tableOf(
      rows,
      rows.map(() => random.below(2)),
    );
    expect(await onOwnRows({ solver: "sgd", regularization: 3 }, noise)).toBeGreaterThan(0.95);
    const sizeWith = async (solver) =>
      Math.hypot(...(await fit({ ...machine, solver, regularization: 3 }, noise)).machines[0].factors);
    expect(await sizeWith("adaptive-sgd")).toBeLessThan(0.7 * (await sizeWith("sgd")));
  });

  test("lowers a penalty that lets plain SGD learn nothing", async () => {
    expect(await onOwnRows({ solver: "sgd", regularization: 5000 }, separable(300, 3, 1))).toBeCloseTo(1 / 3);
    expect(await onOwnRows({ solver: "adaptive-sgd", regularization: 5000 }, separable(300, 3, 1))).toBe(1);
  });
});

describe("thresholds", () => {
  test("decide by equation 4.2", () => {
    const identity = { bias: 0, weights: Float32Array.of(1), factors: new Float32Array(0) };
    const fitted = { machines: [identity], thresholds: fixedThresholds(Float64Array.of(-1, 0, 1)) };
    const rows = sparseFromRows([[-50], [-0.401], [-0.399], [0], [0.399], [0.401], [50]]);
    expect(scoresOf(machine, fitted, { rows, classCount: 3 }).map(argMax)).toEqual([0, 0, 1, 1, 1, 2, 2]);
  });

  test("lie half way on other scales", () => {
    expect([...fixedThresholds(Float64Array.of(-1, -0.5, 0, 0.5, 1))]).toEqual([-0.75, -0.25, 0.25, 0.75]);
  });

  test("are learned in the gaps between the classes", () => {
    const scores = Float64Array.of(0.5, -0.3, 0.1, -0.2, 0.3, 0);
    const data = tableOf([], [2, 0, 1, 0, 2, 1]);
    expect([...learnThresholds(Float64Array.of(-0.4, 0.4), scores, data)]).toEqual([-0.1, 0.2]);
  });

  test("are learned where a heavy penalty shrinks all scores", async () => {
    const shrunk = { ...machine, solver: "als", iterations: 5, regularization: 300 };
    const [train, unseen] = [separable(300, 3, 1), separable(60, 3, 2)];
    expect(accuracyOf(machine, await fit(shrunk, train), unseen)).toBeCloseTo(1 / 3);
    expect(
      accuracyOf(machine, await fit({ ...shrunk, decision: "learned-thresholds" }, train), unseen),
    ).toBeGreaterThan(0.9);
  });

  test("give way to one machine a class where the classes have no order", async () => {
    const fitted = await fit(machine, { ...separable(120, 4, 1), positions: undefined });
    expect(fitted.machines).toHaveLength(4);
    expect(accuracyOf(machine, fitted, separable(60, 4, 2))).toBe(1);
  });

  test("must rise, and be one fewer than the classes", async () => {
    expect(learners[machine.type].options.safeParse({ thresholds: [0.4, -0.4] }).success).toBe(false);
    await expect(fit({ ...machine, thresholds: [0] }, separable(30, 3, 1))).rejects.toThrow("3 labels need 2");
  });

  test("are refused where they would have no effect", async () => {
    const learner = { ...machine, thresholds: [-0.2, 0.4], decision: "one-versus-rest" };
    await expect(fit(learner, separable(30, 3, 1))).rejects.toThrow("needs labels with an order");
  });
});

test.each(["sgd", "adaptive-sgd"])("%s that diverges says so", async (solver) => {
  for (const [learningRate, iterations] of [
    [1e6, 100],
    [1, 100],
    [5, 1],
  ]) {
    await expect(fit({ ...machine, solver, learningRate, iterations }, separable(60, 3, 1))).rejects.toThrow(
      /diverged.*\nLower learner.learningRate/,
    );
  }
});

test.each(solvers)("%s does not diverge by default on long rows of large values", async (solver) => {
  const random = new Random(1);
  const labels = Array.from(range(60), (row) => row % 2);
  const rows = labels.map((label) =>
    Array.from(range(400), (column) => (column % 2 === label ? 1000 : random.below(900))),
  );
  const data = tableOf(rows, labels);
  expect(
    accuracyOf(machine, await fit({ ...machine, solver, iterations: 30, factors: 2 }, data), data),
  ).toBeGreaterThan(0.9);
});

test("a machine too large to save is refused before it is fitted", async () => {
  const data = separable(30, 3, 1);
  const wide = { ...data, rows: { ...data.rows, columnCount: 2_000_000 } };
  await expect(fit(machine, wide)).rejects.toThrow(/1288000000 bytes, past the limit/);
});
