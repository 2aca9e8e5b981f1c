import { expect, test } from "vitest";
import { drawGamma } from "./gamma.js";
import { Random } from "./random.js";
import { sum } from "./vector.js";

const draws = (count, draw) => Array.from({ length: count }, draw);
const meanOf = (values) => sum(values) / values.length;
const varianceOf = (values) => meanOf(values.map((value) => value ** 2)) - meanOf(values) ** 2;

test("a seed and a stream fix the numbers, and neighbouring ones are unrelated", () => {
  const numbers = (random) => draws(5000, () => random.normal());
  const first = numbers(new Random(1, 0));
  expect(numbers(new Random(1, 0))).toEqual(first);
  for (const other of [numbers(new Random(2, 0)), numbers(new Random(1, 1)), numbers(new Random(0, 1))]) {
    expect(Math.abs(meanOf(first.map((value, i) => value * other[i])))).toBeLessThan(0.05);
  }
});

test.each([
  ["uniform", (random) => random.uniform(), 1 / 2, 1 / 12],
  ["below 6", (random) => random.below(6), 2.5, 35 / 12],
  ["normal", (random) => 1 + random.normal(), 1, 1],
  ...[0.5, 1, 7, 5000].map((shape) => [`gamma ${shape}`, (random) => drawGamma(random, shape), shape, shape]),
])("%s has the textbook mean and variance", (_, draw, mean, variance) => {
  const random = new Random(1);
  const values = draws(50_000, () => draw(random));
  expect(Math.abs(meanOf(values) - mean)).toBeLessThan(4 * Math.sqrt(variance / values.length));
  expect(varianceOf(values) / variance).toBeCloseTo(1, 1);
});

test("every order of a shuffle is as likely as any other", () => {
  const random = new Random(1);
  const orders = draws(12_000, () => random.shuffle([1, 2, 3]).join(""));
  for (const order of ["123", "132", "213", "231", "312", "321"]) {
    expect(Math.abs(orders.filter((drawn) => drawn === order).length - 2000)).toBeLessThan(160);
  }
});
