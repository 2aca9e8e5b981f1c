import { expect, test } from "vitest";
import { Random } from "../math/random.js";
import { BestPosts } from "./best-posts.js";

const post = (subject, scores) => ({
  outline: { indices: Int32Array.of(subject), values: Float32Array.of(1) },
  scores: Float64Array.from(scores),
});
const take = (open, labelled, counts, count) => new BestPosts().take(open, labelled, counts, count, new Random(1));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("a doubtful post comes before a sure one", () => {
  expect(take([post(0, [0.95, 0.05]), post(1, [0.5, 0.5]), post(2, [0.05, 0.95])], [], [5, 5], 1)).toEqual([1]);
});

test("a subject of many posts comes first, and then another, and one that is labelled last", () => {
  const open = [...times(5, () => post(0, [0.5, 0.5])), ...times(2, () => post(1, [0.5, 0.5]))];
  const subjects = (labelled) => take(open, labelled, [5, 5], 2).map((at) => open[at].outline.indices[0]);
  expect(subjects([])).toEqual([0, 1]);
  expect(subjects(times(20, () => post(0, [0.5, 0.5])))[0]).toBe(1);
});

test("of equally doubtful posts, those that may have a label with few posts come first", () => {
  const open = times(60, (index) => post(index, index % 2 ? [0.7, 0.3] : [0.3, 0.7]));
  expect(take(open, [], [40, 4], 10).map((at) => at % 2)).toEqual(times(10, () => 0));
  expect(take(open, [], [4, 40], 10).map((at) => at % 2)).toEqual(times(10, () => 1));
});

test("more posts than one shortlist holds are all different, with any number of labels", () => {
  for (const labels of [0, 1, 30]) {
    const open = times(500, (index) =>
      post(
        index % 300,
        times(labels, () => 1 / labels),
      ),
    );
    const count = labels < 30 ? 450 : 30;
    expect(
      new Set(
        take(
          open,
          [],
          times(labels, () => 1),
          count,
        ),
      ).size,
    ).toBe(count);
  }
});
