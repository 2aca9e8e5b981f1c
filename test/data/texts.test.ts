// Each floor guards the figure that the bundled model has today. None is a goal.
import { expect, test } from "vitest";
import { englishFigures, foreignFigures, letterFigures, targetFigures } from "../../bench/texts/figures.js";
import { load } from "../../src/index.js";

const model = await load();
const mean = (values) => values.reduce((total, value) => total + value) / values.length;

test("macro F1 toward the target is above the whole post's by 9 points on average, and by 2 on each file", async () => {
  const figures = await targetFigures(model);
  expect(figures.filter(({ whole, toward }) => toward - whole < 0.02)).toEqual([]);
  expect(mean(figures.map(({ whole, toward }) => toward - whole))).toBeGreaterThanOrEqual(0.09);
});

test("97% of negative sentences stay negative inside a letter with a common frame", async () => {
  const figures = (await letterFigures(model)).filter(({ name }) => name.startsWith("common"));
  expect(figures).toHaveLength(2);
  for (const { name, share } of figures) expect(share, name).toBeGreaterThanOrEqual(0.97);
});

test("95% of the posts in other languages are rejected, and 83% in each, but for Hindi, which is mixed with English", () => {
  const figures = foreignFigures(model).filter(({ name }) => name !== "hindi");
  expect(figures).toHaveLength(6);
  for (const { name, share } of figures) expect(share, name).toBeGreaterThanOrEqual(0.83);
  expect(mean(figures.map(({ share }) => share))).toBeGreaterThanOrEqual(0.95);
});

test("at most 0.3% of English tweets, reviews and comments are rejected", async () => {
  for (const { name, share } of await englishFigures(model)) expect(share, name).toBeLessThanOrEqual(0.003);
});
