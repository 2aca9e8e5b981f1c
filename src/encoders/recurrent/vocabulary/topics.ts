import { type QuantisedMatrix, quantise } from "../../../math/quantise.js";
import type { DenseMatrix } from "../../../math/sparse.js";
import { dot, sum } from "../../../math/vector.js";

/** The directions are found among this many of the most frequent words. */
const sampleSize = 10_000;

/**
 * Word vectors, the first `vectorSize` columns of a matrix, along their main directions.
 * A small network's embeddings hold little but polarity; these say what a word is about, which labels other than
 * sentiment need.
 */
export async function topicVectors(
  { values, rowCount, columnCount: stride }: DenseMatrix,
  vectorSize: number,
  columnCount: number,
): Promise<QuantisedMatrix> {
  const { EigenvalueDecomposition } = await import("ml-matrix");
  const sampled = Math.min(sampleSize, rowCount);
  const columns = Array.from({ length: vectorSize }, (_, i) =>
    new Float64Array(sampled).map((_, row) => values[row * stride + i]),
  );
  const means = columns.map((column) => sum(column) / sampled);
  const covariance = columns.map((left, i) =>
    columns.map((right, j) => dot(left, right) / sampled - means[i] * means[j]),
  );
  // The eigenvalues come in rising order.
  const { eigenvectorMatrix } = new EigenvalueDecomposition(covariance, { assumeSymmetric: true });
  const directions = Array.from({ length: columnCount }, (_, rank) =>
    Float64Array.from(eigenvectorMatrix.getColumn(vectorSize - 1 - rank)),
  );
  const projected = new Float32Array(rowCount * columnCount);
  const centred = new Float64Array(vectorSize);
  for (let row = 0; row < rowCount; row++) {
    const vector = values.subarray(row * stride, row * stride + vectorSize);
    if (vector.every((value) => value === 0)) continue;
    for (let i = 0; i < vectorSize; i++) centred[i] = vector[i] - means[i];
    projected.set(
      directions.map((direction) => dot(direction, centred)),
      row * columnCount,
    );
  }
  return quantise({ rowCount, columnCount, values: projected });
}
