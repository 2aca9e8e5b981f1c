import fc from "fast-check";
import { expect, test } from "vitest";
import { copyKeyOf, divide, drawOrder } from "./draw.js";

const numbered = (count, textOf = (row) => `post ${row}`) =>
  Array.from({ length: count }, (_, row) => ({ id: String(row), text: textOf(row) }));

test.each([
  ["different texts", undefined],
  ["copies of one text", () => "same"],
])("each of 20 posts with %s is drawn as often as any other, and so is each pair", async (_, textOf) => {
  const [posts, draws] = [numbered(20, textOf), 3800];
  const pairs = new Map();
  for (let seed = 0; seed < draws; seed++) {
    const pair = String((await drawOrder([posts], seed, 2)).map(({ id }) => id));
    pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
  }
  const expected = draws / 380;
  const chiSquared = [...pairs.values()].reduce((total, count) => total + count ** 2 / expected, -draws);
  // The 99.9th percentile for 379 degrees of freedom.
  expect(chiSquared).toBeLessThan(470);
});

test("a sample is the start of the whole order, whatever the order of the input and its repeats", async () => {
  const property = fc.asyncProperty(
    fc.nat(200),
    fc.integer({ min: 1, max: 50 }),
    fc.nat(),
    async (count, size, seed) => {
      const posts = numbered(count);
      const whole = await drawOrder([posts], seed);
      expect(whole).toHaveLength(count);
      expect(await drawOrder([posts.toReversed(), posts, [{ id: "x", text: " " }]], seed, size)).toEqual(
        whole.slice(0, size),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a quarter is set aside, and no candidate is a copy of one of those or of another", async () => {
  const order = await drawOrder(
    [numbered(300, (row) => `${row % 2 ? "Post" : "post"} ${row % 101} http://t.co/${row}`)],
    1,
  );
  const { random, candidates } = divide(order);
  expect(random).toEqual(order.slice(0, random.length));
  expect([new Set(random.map(copyKeyOf)).size, candidates.length]).toEqual([25, 76]);
  expect(new Set([...random, ...candidates].map(copyKeyOf)).size).toBe(101);
  expect(divide(order, 90).candidates).toHaveLength(90);
});
