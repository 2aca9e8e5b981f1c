import { expect, test } from "vitest";
import { fit, tableOf } from "./planted.fixture.js";

test("a strong penalty holds the weights at the slopes of the starting weights", async () => {
  const data = {
    ...tableOf(
      [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ],
      [2, 1, 0],
    ),
    positions: Float64Array.of(-1, 0, 1),
    start: [0, 1, 2].map((label) => ({ column: label, label, weight: 4 })),
  };
  const { weights } = await fit({ type: "ordinal", C: 1e-6 }, data);
  for (const [column, slope] of [-2, 0, 2].entries()) expect(weights[column]).toBeCloseTo(slope, 3);
});
