import { expect, test } from "vitest";
import { fromConfusion } from "../../metrics/measures.js";
import { figuresOf } from "./figures.js";
import { thesisTables } from "./senttwi.js";
import { thesisResults } from "./senttwi-results.js";

test("the thesis's own confusion matrices, in our order of labels, give its tables", () => {
  const measured = thesisResults.map(({ confusion }) =>
    fromConfusion(
      ["negative", "neutral", "positive"],
      confusion.toReversed().map((row) => row.toReversed()),
    ),
  );
  const figures = figuresOf({ remark: "", tables: thesisTables(measured) });
  expect(figures).toHaveLength(6 + 6 * 9);
  // The thesis's table 5.2 does not quite follow from its table 5.7.
  expect(figures.filter(({ paper, ours }) => Math.abs(paper - ours) > 1e-4)).toEqual([
    { table: "5.2", name: "Bagging accuracy", paper: 0.6272, ours: expect.closeTo(0.6275, 4) },
    { table: "5.2", name: "Bagging F1PN", paper: 0.5687, ours: expect.closeTo(0.5698, 4) },
  ]);
});
