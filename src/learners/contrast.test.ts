import { expect, test } from "vitest";
import { contrastFactors } from "./contrast.js";
import { fit, tableOf } from "./planted.fixture.js";

// Two columns are each in the two rows of one class, one is in a row of each, one in all rows and one in none.
const data = tableOf(
  [
    [1, 0, 1, 0, 0],
    [1, 1, 1, 0, 0],
    [0, 1, 1, 1, 0],
    [0, 0, 1, 1, 0],
  ],
  [0, 0, 1, 1],
);

test("the factors are the smoothed log-count ratios, worked out by hand", () => {
  const expected = [0.3 + Math.log(3), 0.3, 1, 0.3 + Math.log(3), 1];
  expect([...contrastFactors(data, 1)]).toEqual(expected.map((factor) => expect.closeTo(factor, 5)));
});

test("under a heavy penalty, a weight grows with the square of its factor", async () => {
  const weightAt = async (contrast) =>
    (await fit({ type: "logistic", C: 1e-3, tolerance: 1e-7, contrast }, data)).weights[0];
  expect((await weightAt(1)) / (await weightAt(0))).toBeCloseTo((0.3 + Math.log(3)) ** 2, 1);
});
