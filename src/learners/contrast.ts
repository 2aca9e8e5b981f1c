import type { TrainingSet } from "./learner.js";

/** What is left of a column that all classes have equally often, before the power is taken. */
const floor = 0.3;

/**
 * A factor for each column, larger where the classes differ in how often they have it: the log-count ratio of Wang and
 * Manning 2012, between the two classes that differ most. A column that most rows have is no term, and keeps a 1.
 */
export function contrastFactors({ rows, labels, classCount }: TrainingSet, power: number): Float32Array {
  const { rowCount, columnCount, offsets, indices } = rows;
  const counts = new Int32Array(columnCount * classCount);
  const totals = new Float64Array(classCount);
  for (let row = 0; row < rowCount; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++)
      counts[indices[entry] * classCount + labels[row]]++;
    totals[labels[row]] += offsets[row + 1] - offsets[row];
  }
  const meanTotal = indices.length / totals.filter((total) => total > 0).length;
  return new Float32Array(columnCount).map((_, column) => {
    let [least, most, all] = [Number.POSITIVE_INFINITY, 1, 0];
    for (let c = 0; c < classCount; c++) {
      if (totals[c] === 0) continue;
      const smoothed = 1 + (counts[column * classCount + c] * meanTotal) / totals[c];
      least = Math.min(least, smoothed);
      most = Math.max(most, smoothed);
      all += counts[column * classCount + c];
    }
    return all === 0 || 2 * all > rowCount ? 1 : (floor + Math.log(most / least)) ** power;
  });
}
