import fc from "fast-check";
import { inverse, Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { Workspace } from "../math/kernels.js";
import { Boundary } from "./boundary.js";

const [width, prior] = [8, 2];
const sparse = ([row, weight]) => [{ indices: Int32Array.from(row.keys()), values: Float32Array.from(row) }, weight];
const moments = (posts) =>
  posts.reduce(
    (total, [row, weight]) => total.add(Matrix.columnVector(row).mmul(Matrix.rowVector(row)).mul(weight)),
    Matrix.zeros(width, width),
  );

test("a gain is the fall in the targets' variance under Bayesian linear regression", () => {
  const quarters = (min) => fc.integer({ min, max: 4 }).map((value) => value / 4);
  const post = fc.tuple(fc.array(quarters(-4), { minLength: width, maxLength: width }), quarters(0));
  const posts = (minLength) => fc.array(post, { minLength, maxLength: 6 });
  const boundary = new Boundary(new Workspace(), width, 6);
  const property = fc.property(posts(1), posts(2), posts(0), (targets, candidates, labelled) => {
    const totalVariance = (known) =>
      inverse(moments(known).add(Matrix.eye(width).div(prior)))
        .mmul(moments(targets))
        .trace();
    boundary.start(prior, labelled.map(sparse), targets.map(sparse));
    boundary.consider(candidates.map(sparse));
    boundary.observe(sparse(candidates[0]));
    const known = [...labelled, candidates[0]];
    expect(boundary.gain(1)).toBeCloseTo(totalVariance(known) - totalVariance([...known, candidates[1]]), 3);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
