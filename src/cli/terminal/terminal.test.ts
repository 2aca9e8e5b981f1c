import { expect, test } from "vitest";
import { table } from "./terminal.js";

test("a table aligns wide characters, emoji and combining accents", () => {
  const rows = [
    ["label", "posts"],
    ["苦情です", "1"],
    ["👩‍👩‍👧", "22"],
    ["cafe\u0301", "3"],
  ];
  expect(table(rows).split("\n")).toEqual([
    "label     posts",
    "苦情です      1",
    "👩‍👩‍👧           22",
    "cafe\u0301          3",
  ]);
});
