import { z } from "zod";
import { minimise, type Objective } from "../math/lbfgs.js";
import { mergeLoneColumns } from "../math/merge-columns.js";
import { softmax, sum } from "../math/vector.js";
import { defineLearner, type TrainingSet } from "./learner.js";
import { type LinearModel, softmaxScorer } from "./linear.js";

/** Multinomial logistic regression: minimises `C · Σ weight · loss + ½ |w - start|²`, the bias unpenalised. */
export const logistic = defineLearner({
  options: z.strictObject({
    C: z.number().min(1e-12).max(1e12).default(1),
    iterations: z.int().min(1).max(100_000).default(300),
    tolerance: z.number().positive().default(1e-3),
  }),
  readsScores: true,
  fit(original, { C, iterations, tolerance }, { progress }): LinearModel {
    const { classCount, start = [] } = original;
    const { rows, targets, shares } = mergeLoneColumns(
      original.rows,
      start.map(({ column }) => column),
    );
    const data = { ...original, rows };
    const scales = columnScales(data, C);
    const centre = new Float64Array(scales.length * classCount);
    for (const { column, label, weight } of start)
      centre[targets[column] * classCount + label] = weight / scales[targets[column]];
    const onIteration = (done: number): void => progress("logistic regression", done, iterations);
    const point = minimise(penalisedLoss(data, C, scales, centre), centre.slice(), {
      iterations,
      tolerance,
      onIteration,
    });
    const weights = new Float32Array(targets.length * classCount);
    targets.forEach((target, column) => {
      if (target < 0) return;
      for (let c = 0; c < classCount; c++)
        weights[column * classCount + c] = point[target * classCount + c] * scales[target] * shares[column];
    });
    return {
      weights,
      bias: Float32Array.from(point.subarray(-classCount), (value) => value * scales[rows.columnCount]),
    };
  },
  scorer: softmaxScorer,
});

/**
 * Columns differ in frequency by orders of magnitude. Searching in units of each one's curvature has the same optimum
 * and needs a fraction of the iterations.
 */
export function columnScales({ rows, weights }: TrainingSet, C: number): Float64Array {
  const total = sum(weights);
  const typicalVariance = 0.1;
  const curvature = new Float64Array(rows.columnCount + 1).fill(1 / C);
  for (let row = 0; row < rows.rowCount; row++) {
    for (let entry = rows.offsets[row]; entry < rows.offsets[row + 1]; entry++) {
      curvature[rows.indices[entry]] += typicalVariance * weights[row] * rows.values[entry] ** 2;
    }
  }
  curvature[rows.columnCount] = typicalVariance * total;
  return curvature.map((value) => Math.sqrt(total / value));
}

/** The objective, divided by C and the total weight, of parameters in units of `scales`. The bias comes last. */
function penalisedLoss(data: TrainingSet, C: number, scales: Float64Array, centre: Float64Array): Objective {
  const { labels, weights, scores: soft, classCount } = data;
  const { rowCount, columnCount, offsets, indices, values } = data.rows;
  const scaled = new Float64Array(values.length);
  for (let entry = 0; entry < values.length; entry++) scaled[entry] = values[entry] * scales[indices[entry]];
  const rows = { offsets, indices, values: scaled };
  const biasStart = columnCount * classCount;
  const biasScale = scales[columnCount];
  const total = sum(weights);
  const penalties = scales.subarray(0, columnCount).map((scale) => scale ** 2 / (C * total));
  const scores = new Float64Array(classCount);
  return (parameters, gradient) => {
    let loss = penalise(parameters, centre, gradient, penalties, classCount);
    gradient.fill(0, biasStart);
    for (let row = 0; row < rowCount; row++) {
      multiplyRow(rows, row, parameters, scores);
      for (let c = 0; c < classCount; c++) scores[c] += biasScale * parameters[biasStart + c];
      softmax(scores);
      const weight = weights[row] / total;
      for (let c = 0; c < classCount; c++) {
        const target = soft ? soft[row * classCount + c] : Number(c === labels[row]);
        if (target > 0) loss -= weight * target * Math.log(scores[c] + Number.MIN_VALUE);
        scores[c] = weight * (scores[c] - target);
        gradient[biasStart + c] += biasScale * scores[c];
      }
      spreadRow(rows, row, scores, gradient);
    }
    return loss;
  };
}

/** Returns the penalty, and writes its gradient. */
function penalise(
  parameters: Float64Array,
  centre: Float64Array,
  gradient: Float64Array,
  penalties: Float64Array,
  width: number,
): number {
  let twice = 0;
  for (let column = 0, at = 0; column < penalties.length; column++) {
    for (let c = 0; c < width; c++, at++) {
      const distance = parameters[at] - centre[at];
      gradient[at] = penalties[column] * distance;
      twice += gradient[at] * distance;
    }
  }
  return twice / 2;
}

interface ScaledRows {
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float64Array;
}

// Nearly all the time goes into the next two functions. They take three classes at once, which stay in registers.

/** Writes the product of a row with a table that has `out.length` numbers for each column. */
function multiplyRow(
  { offsets, indices, values }: ScaledRows,
  row: number,
  table: Float64Array,
  out: Float64Array,
): void {
  const width = out.length;
  const start = offsets[row];
  const end = offsets[row + 1];
  let c = 0;
  for (; c + 3 <= width; c += 3) {
    let first = 0;
    let second = 0;
    let third = 0;
    for (let entry = start; entry < end; entry++) {
      const at = indices[entry] * width + c;
      const value = values[entry];
      first += value * table[at];
      second += value * table[at + 1];
      third += value * table[at + 2];
    }
    out[c] = first;
    out[c + 1] = second;
    out[c + 2] = third;
  }
  for (; c < width; c++) {
    let total = 0;
    for (let entry = start; entry < end; entry++) total += values[entry] * table[indices[entry] * width + c];
    out[c] = total;
  }
}

/** Adds the outer product of a row and `errors` to such a table. */
function spreadRow(
  { offsets, indices, values }: ScaledRows,
  row: number,
  errors: Float64Array,
  table: Float64Array,
): void {
  const width = errors.length;
  const start = offsets[row];
  const end = offsets[row + 1];
  let c = 0;
  for (; c + 3 <= width; c += 3) {
    const first = errors[c];
    const second = errors[c + 1];
    const third = errors[c + 2];
    for (let entry = start; entry < end; entry++) {
      const at = indices[entry] * width + c;
      const value = values[entry];
      table[at] += value * first;
      table[at + 1] += value * second;
      table[at + 2] += value * third;
    }
  }
  for (; c < width; c++) {
    const error = errors[c];
    for (let entry = start; entry < end; entry++) table[indices[entry] * width + c] += values[entry] * error;
  }
}
