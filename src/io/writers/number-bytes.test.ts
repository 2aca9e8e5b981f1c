import { expect, test } from "vitest";
import { Random } from "../../math/random.js";
import { TextBytes } from "../bytes/text-bytes.js";
import { addNumber } from "./number-bytes.js";

test("a number is spelt as String spells it", () => {
  const random = new Random(1);
  const edges = Array.from({ length: 24 }, (_, power) => [2 ** -power, Number(`1e-${power}`)])
    .flat()
    .flatMap((edge) => [edge, edge * (1 + 2 ** -52), edge * (1 - 2 ** -53)]);
  const drawn = Array.from(
    { length: 20_000 },
    (_, index) => (random.uniform() / 1.000001) ** (1 + (index % 8)),
  ).flatMap((value, index) => [value, -Math.fround(value), Number(value.toPrecision(1 + (index % 16)))]);
  const bytes = new TextBytes();
  const isWrong = (value) => {
    addNumber(bytes, value);
    return Buffer.from(bytes.take()).toString() !== String(value);
  };
  expect([0, -0, 1, -1, 12.5, ...edges, ...drawn].filter(isWrong)).toEqual([]);
});
