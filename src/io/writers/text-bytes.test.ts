import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../math/random.js";
import { TextBytes } from "./text-bytes.js";

test("texts and numbers come out as if they had been joined, take after take", () => {
  const bytes = new TextBytes();
  const part = fc.oneof(fc.double(), fc.string(), fc.string({ unit: "binary", size: "large" }), fc.constant("\ud83d,"));
  const property = fc.property(fc.array(part, { size: "medium" }), (parts) => {
    for (const each of parts) bytes[typeof each === "number" ? "number" : "text"](each);
    const spelt = parts.map((each) => (typeof each === "number" ? JSON.stringify(each) : each));
    expect(String(bytes.take())).toBe(spelt.join("").toWellFormed());
  });
  fc.assert(property, { seed: 1 });
});

test("scores of any size, precision and number of digits are spelt as JSON spells them", () => {
  const random = new Random(1);
  const near = (value) => [value, value * (1 + 2 ** -52), value * (1 - 2 ** -53)];
  const scores = Array.from({ length: 20_000 }, (_, at) => {
    const score = (random.uniform() + random.uniform() / 2 ** 31 - 0.5) / 10 ** (at % 7);
    const coarse = [Number(score.toFixed(at % 20)), Math.round(score * 2 ** (at % 30)) / 2 ** (at % 30)];
    return [score, Math.fround(score), ...coarse.flatMap(near), ...near(Number(`1e-${at % 8}`))];
  }).flat();
  const bytes = new TextBytes();
  const misspelt = scores.filter((score) => (bytes.number(score), String(bytes.take()) !== JSON.stringify(score)));
  expect(misspelt).toEqual([]);
});
