import fc from "fast-check";
import { inverse, Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { Coverage } from "./coverage.js";

const width = 4;
const sparse = (row) => ({ indices: Int32Array.from(row.keys()), values: Float32Array.from(row) });

test("a gain is the fall in the targets' variance under Bayesian linear regression", () => {
  const row = fc.array(
    fc.integer({ min: -4, max: 4 }).map((value) => value / 4),
    { minLength: width, maxLength: width },
  );
  const rows = (minLength) => fc.array(row, { minLength, maxLength: 6 });
  const property = fc.property(rows(1), rows(2), rows(0), (targets, candidates, labelled) => {
    const mean = new Matrix(targets).mean("column");
    const centred = (some) => new Matrix(some).subRowVector(mean);
    const totalVariance = (known) => {
      const covariance = inverse(Matrix.eye(width).add(centred(known).transpose().mmul(centred(known))));
      return centred(targets).mmul(covariance).mmul(centred(targets).transpose()).trace();
    };
    const coverage = new Coverage(targets.map(sparse), candidates.map(sparse), labelled.map(sparse), width);
    coverage.take(0);
    const known = [...labelled, candidates[0]];
    const fall = totalVariance(known) - totalVariance([...known, candidates[1]]);
    expect(coverage.gain(1, new Float32Array(targets.length).fill(1))).toBeCloseTo(fall, 3);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
