import { expect, test } from "vitest";
import { applyHead, linearHead, scoreLabels } from "./head.js";

const near = (values) => values.map((value) => expect.closeTo(value, 6));
/** A head whose logits for the vector [1, 2] are the logarithms of `odds`. */
const headOf = (odds) =>
  linearHead(
    Float32Array.from(odds.flatMap((each) => [Math.log(each) - 3, 1])),
    Float32Array.from(odds, () => 1),
  );
const vector = Float32Array.of(1, 2);

test("softmax shares 1 among the outputs, and sigmoid scores each by itself", () => {
  const head = headOf([1, 3]);
  expect([...applyHead(head, vector)]).toEqual(near([0.25, 0.75]));
  expect([...applyHead({ ...head, activation: "sigmoid" }, vector)]).toEqual(near([0.5, 0.75]));
});

test("five points fold to three labels, and give the expected point", () => {
  const scores = new Float64Array(3).fill(9);
  const score = scoreLabels({ sentiment: { ...headOf([1, 1, 2, 2, 4]), fold: [0, 0, 1, 2, 2] } }, { vector }, scores);
  expect([...scores]).toEqual(near([0.2, 0.2, 0.6]));
  expect(score).toBeCloseTo(-0.1 - 0.05 + 0.1 + 0.4, 6);
});
