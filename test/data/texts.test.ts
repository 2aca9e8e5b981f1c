import { expect, test } from "vitest";
import { englishFigures, foreignFigures, letterFigures, targetFigures } from "../../bench/texts/figures.js";
import { load } from "../../src/index.js";

const model = await load();
const mean = (values) => values.reduce((total, value) => total + value) / values.length;

test("macro F1 toward the target is above the whole post's by 7.5 points on average, and on no file far below it", async () => {
  const figures = await targetFigures(model);
  expect(figures.filter(({ whole, toward }) => toward - whole < -0.025)).toEqual([]);
  expect(mean(figures.map(({ whole, toward }) => toward - whole))).toBeGreaterThanOrEqual(0.075);
});

test("nine in ten negative sentences stay negative inside a letter with a common frame", async () => {
  const figures = (await letterFigures(model)).filter(({ name }) => name.startsWith("common"));
  expect(figures).toHaveLength(2);
  for (const { name, share } of figures) expect(share, name).toBeGreaterThanOrEqual(0.9);
});

test("93% of the posts in other languages are rejected, and 75% in each, but for Hindi, which is mixed with English", () => {
  const figures = foreignFigures(model).filter(({ name }) => name !== "hindi");
  expect(figures).toHaveLength(6);
  for (const { name, share } of figures) expect(share, name).toBeGreaterThanOrEqual(0.75);
  expect(mean(figures.map(({ share }) => share))).toBeGreaterThanOrEqual(0.93);
});

test("at most 0.5% of English tweets, reviews and comments are rejected", async () => {
  for (const { name, share } of await englishFigures(model)) expect(share, name).toBeLessThanOrEqual(0.005);
});
