import { expect, test } from "vitest";
import { describePriorities } from "./priorities.js";

const change = (label, support, from, to) => ({
  label,
  support,
  prioritized: label !== "other",
  before: { recall: from, precision: 0.7 },
  after: { recall: to, precision: 0.425 },
});

test("the summary gives each class's recall and precision, before and after", () => {
  const text = describePriorities({
    recall: 0.9,
    classes: [change("complaint", 1000, 0.6, 0.9), change("other", 9, 0.9, 0.5)],
  });
  expect(
    text
      .split("\n")
      .slice(2)
      .map((line) => line.split(/ +/).join(" ")),
  ).toEqual(["complaint * 1000 60.0 90.0 70.0 42.5", "other 9 90.0 50.0 70.0 42.5"]);
});

test.each([
  [change("a", 1000, 0.95, 0.95), "is not lowered"],
  [change("a", 1000, 0.6, 0.8), "falls short of the recall of 90.0"],
  [change("a", 20, 0.6, 0.9), "may differ by 15 points"],
])("it says where the aim is not met or is uncertain: %#", (one, remark) => {
  expect(describePriorities({ recall: 0.9, classes: [one] })).toContain(remark);
});
