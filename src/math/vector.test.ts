import { expect, test } from "vitest";
import { argMax, dot, normalise, softmax } from "./vector.js";

test("the arg max is the first of equals", () => {
  expect(argMax([-3, -1, -1, -2])).toBe(1);
});

test("the dot product, of any length", () => {
  expect(dot(Float64Array.of(1, 2, 3, 4, 5), Float64Array.of(5, 4, 3, 2, -1))).toBe(25);
});

test("normalising gives shares, and equal ones for zeros", () => {
  expect([...normalise(Float64Array.of(1, 3))]).toEqual([0.25, 0.75]);
  expect([...normalise(new Float64Array(4))]).toEqual([0.25, 0.25, 0.25, 0.25]);
});

test.each([0, 1e4, -1e4])("softmax is the same %d away", (shift) => {
  const shares = softmax(Float64Array.of(shift, shift + Math.log(3), Number.NEGATIVE_INFINITY));
  expect([...shares]).toEqual([expect.closeTo(0.25, 9), expect.closeTo(0.75, 9), 0]);
});
