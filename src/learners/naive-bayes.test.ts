import { expect, test } from "vitest";
import { fit, scoresOf, tableOf } from "./planted.fixture.js";

const learner = { type: "naive-bayes" };

test("counts each sign of a column by itself, and ignores a sign that it never saw", async () => {
  const fitted = await fit(
    learner,
    tableOf(
      [
        [2, 1],
        [-3, 0],
      ],
      [0, 1],
    ),
  );
  // With smoothing, the classes count (3, 2, 1) and (1, 1, 4) for the two columns and the first one's negative part.
  const scores = scoresOf(
    learner,
    fitted,
    tableOf(
      [
        [1, 0],
        [-1, 0],
        [-2, 0],
        [0, -5],
      ],
      [0, 1, 1, 0],
    ),
  );
  for (const [row, share] of [3 / 4, 1 / 5, 1 / 17, 1 / 2].entries()) expect(scores[row][0]).toBeCloseTo(share, 6);
});
