import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { argMax, sum } from "../math/vector.js";
import { applyWeights, fitWeights } from "./arrays.js";
import { methods } from "./combiner.js";

const rounded = (values) => values.flat().map((value) => Number(value.toFixed(6)));
const two = ["a", "b"];
const three = ["a", "b", "c"];
// biome-ignore format: a table
const member = [[0.8, 0.2], [0.4, 0.6]];
// biome-ignore format: a table
const pair = [
  [[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.1, 0.3, 0.6], [0.4, 0.5, 0.1], [0.2, 0.3, 0.5], [0.2, 0.7, 0.1]],
  [[0.5, 0.4, 0.1], [0.1, 0.8, 0.1], [0.2, 0.2, 0.6], [0.6, 0.1, 0.3], [0.1, 0.5, 0.4], [0.4, 0.3, 0.3]],
];
const pairTruth = "a b c a c b".split(" ");

async function decideOne(method, row, weights?) {
  const scores = row.map((post) => [post]);
  return applyWeights(await fitWeights(scores, [], { method, labels: three, weights }), scores)[0];
}

describe("the paper's weights", () => {
  test("standard, by hand: 0.8 a - 0.2 b = 1 and 0.6 b - 0.4 a = 1", async () => {
    const { weights } = await fitWeights([member], two, { method: "standard", labels: two });
    expect(rounded(weights)).toEqual([2, 3]);
  });

  test("priority, by hand: 0.8 a = 1 + 0.2 and 0.4 a = 0 give a = 0.96 / 0.8, and b is 1", async () => {
    const fitted = await fitWeights([member], two, { method: "priority", priority: ["a"], labels: two });
    expect(rounded(fitted.weights)).toEqual([1.2, 1]);
    // 1.2 · 0.46 is above 0.54, and 1.2 · 0.45 is below 0.55.
    const posts = [0.46, 0.45].map((a) => [a, 1 - a]);
    expect(applyWeights(fitted, [posts]).map(({ label }) => label)).toEqual(["a", "b"]);
  });

  test("two members and three classes give what numpy.linalg.lstsq gives for the conditions", async () => {
    const standard = await fitWeights(pair, pairTruth, { method: "standard", labels: three });
    expect(rounded(standard.weights)).toEqual([-9.312127, 12.155302, -11.58701, 18.043853, -5.308089, 19.826375]);
    const priority = await fitWeights(pair, pairTruth, { method: "priority", priority: ["c", "a"], labels: three });
    expect(rounded(priority.weights)).toEqual([1.535513, 1, 4.259506, 2.533015, 1, 0.095159]);
  });

  test.each([0, 1e-7])("members that differ by %f share the weights that one would have", async (difference) => {
    const twin = [[0.8 + difference, 0.2 - difference], member[1]];
    const { weights } = await fitWeights([member, twin], two, { method: "standard", labels: two });
    for (const [n, weight] of [2, 3, 2, 3].entries()) expect(weights.flat()[n]).toBeCloseTo(weight, 4);
  });
});

describe("the thesis's combiners", () => {
  // biome-ignore format: a table
  const split = [[0.4, 0.3, 0.3], [0.4, 0.35, 0.25], [0, 1, 0]];

  test("an average listens to a confident member, and a vote does not", async () => {
    for (const method of ["sum", "average"]) expect((await decideOne(method, split)).scores.b).toBeCloseTo(0.55, 12);
    for (const method of ["plurality", "majority"]) {
      const decision = await decideOne(method, split);
      expect(decision.scores.a).toBeCloseTo(2 / 3, 6);
      expect(decision).not.toHaveProperty("rejected");
    }
  });

  test("given weights are shares", async () => {
    expect((await decideOne("weighted-average", split, [3, 0, 1])).scores.a).toBeCloseTo(0.3, 12);
    expect((await decideOne("weighted-voting", split, [1, 1, 3])).scores.b).toBeCloseTo(0.6, 6);
  });

  test("half of the votes are no majority, and the scores settle a tie", async () => {
    expect(await decideOne("majority", split.slice(1))).toMatchObject({ label: "b", rejected: true });
    expect(await decideOne("plurality", split.slice(1))).not.toHaveProperty("rejected");
  });

  const truth = Array.from({ length: 40 }, (_, row) => two[row % 2]);
  const rightOn = (count) => truth.map((label, row) => ((label === "a") === row < count ? [1, 0] : [0, 1]));

  test("fitted votes weigh the log odds of being right", async () => {
    const { weights } = await fitWeights([35, 27, 10].map(rightOn), truth, { method: "weighted-voting", labels: two });
    expect(rounded(weights)).toEqual(rounded([Math.log(6) / Math.log(12), Math.log(2) / Math.log(12), 0]));
  });

  test("of two members that are never both right, a fitted average gives each its share of the rows", async () => {
    const members = [rightOn(30), rightOn(30).map((scores) => scores.toReversed())];
    const { weights } = await fitWeights(members, truth, { method: "weighted-average", labels: two });
    expect(weights[0]).toBeCloseTo(0.75, 4);
  });

  test("stacking learns that a member is always wrong", async () => {
    const fitted = await fitWeights([rightOn(0)], truth, { method: "stacking", labels: two });
    expect(applyWeights(fitted, [rightOn(0)]).map(({ label }) => label)).toEqual(truth);
  });
});

test.each(methods)("%s gives distributions from any scores, and its weights survive JSON", async (method) => {
  const post = fc.array(fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }), { minLength: 3, maxLength: 3 });
  const table = fc.array(
    post.filter((scores) => scores.some(Boolean)),
    { minLength: 6, maxLength: 6 },
  );
  const property = fc.asyncProperty(fc.array(table, { minLength: 1, maxLength: 4 }), async (scores) => {
    const fitted = await fitWeights(scores, pairTruth, { method, labels: three, priority: ["b"] });
    for (const decision of applyWeights(JSON.parse(JSON.stringify(fitted)), scores)) {
      const values = Object.values(decision.scores);
      expect(sum(values)).toBeCloseTo(1, 9);
      expect(Math.min(...values)).toBeGreaterThanOrEqual(0);
      expect(decision.label).toBe(three[argMax(values)]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("scores may come by label, and need not sum to 1", async () => {
  const labels = ["__proto__", "b"];
  const byLabel = member.map(([first, b]) => ({ b: 10 * b, ["__proto__"]: 10 * first }));
  expect(rounded((await fitWeights([byLabel], labels, { method: "standard", labels })).weights)).toEqual([2, 3]);
});

test.each([
  [[[[0.5, -0.1], member[1]]], two, {}, /scores\[0\]\[0\] gives "b" the score -0.1/],
  [[member, [member[0], [Number.NaN, 1]]], two, {}, /scores\[1\]\[1\] gives "a" the score NaN/],
  [[[[Number.POSITIVE_INFINITY, 1], member[1]]], two, {}, /the score Infinity/],
  [[[[0, 0], member[1]]], two, {}, /only zeros/],
  [[member, pair[0].slice(0, 2)], two, {}, /has 3 scores, but every member must score "a", "b"/],
  [[member, [{ a: 1, x: 0 }, member[1]]], two, {}, /has the labels "a", "x"/],
  [[member, member.slice(1)], two, {}, /scores\[1\] has 1 posts/],
  [[], two, {}, /list of members/],
  [[member], ["a"], {}, /2 posts, but 1 true labels/],
  [[member], ["a", "a"], {}, /No post has the true label "b"/],
  [[member], two, { method: "priority", priority: ["z"] }, /"z" is unknown. The labels are "a", "b"/],
  [[member], two, { method: "priority" }, /one label or more/],
  [[member], two, { method: "best" }, /The methods are "sum"/],
  [[member], two, { method: "weighted-voting", weights: [1, 2] }, /must be 1 numbers/],
  [[member], two, { labels: ["a", "a"] }, /each once/],
  [Array.from({ length: 501 }, () => member), two, {}, /past the limit of 1000/],
])("bad input %# is refused", async (scores, truth, options, message) => {
  await expect(fitWeights(scores, truth, { method: "standard", labels: two, ...options })).rejects.toThrow(message);
});

test("weights refuse another number of members", async () => {
  const fitted = await fitWeights([member], two, { method: "sum", labels: two });
  expect(() => applyWeights(fitted, [member, member])).toThrow("for 1 members, not 2");
});
