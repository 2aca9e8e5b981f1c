import { z } from "zod";
import { minimise, type Objective } from "../math/lbfgs.js";
import { softmax, sum } from "../math/vector.js";
import { defineLearner, type TrainingSet } from "./learner.js";
import { type LinearModel, softmaxScorer } from "./linear.js";

/** Multinomial logistic regression: minimises `C · Σ weight · loss + ½ |w|²`, the bias unpenalised. */
export const logistic = defineLearner({
  options: z.strictObject({
    C: z.number().positive().default(1),
    iterations: z.int().min(1).max(100_000).default(300),
    tolerance: z.number().positive().default(1e-4),
  }),
  fit(data, { C, iterations, tolerance }, { progress }): LinearModel {
    const { rows, classCount } = data;
    const scales = parameterScales(data, C);
    const loss = penalisedLoss(data, C);
    const parameters = new Float64Array(scales.length);
    const scaledLoss: Objective = (point, gradient) => {
      for (let i = 0; i < point.length; i++) parameters[i] = point[i] * scales[i];
      const value = loss(parameters, gradient);
      for (let i = 0; i < point.length; i++) gradient[i] *= scales[i];
      return value;
    };
    const onIteration = (done: number): void => progress("logistic regression", done, iterations);
    const point = minimise(scaledLoss, new Float64Array(scales.length), { iterations, tolerance, onIteration });
    const fitted = new Float32Array(point.map((value, index) => value * scales[index]));
    return { weights: fitted.slice(0, rows.columnCount * classCount), bias: fitted.slice(-classCount) };
  },
  scorer: softmaxScorer,
});

/**
 * Columns differ in frequency by orders of magnitude. Searching in units of each one's curvature has the same optimum
 * and needs a fraction of the iterations.
 */
function parameterScales({ rows, weights, classCount }: TrainingSet, C: number): Float64Array {
  const total = sum(weights);
  const typicalVariance = 0.1;
  const curvature = new Float64Array(rows.columnCount + 1).fill(1 / C);
  for (let row = 0; row < rows.rowCount; row++) {
    for (let entry = rows.offsets[row]; entry < rows.offsets[row + 1]; entry++) {
      curvature[rows.indices[entry]] += typicalVariance * weights[row] * rows.values[entry] ** 2;
    }
  }
  curvature[rows.columnCount] = typicalVariance * total;
  const scales = new Float64Array(curvature.length * classCount);
  return scales.map((_, index) => Math.sqrt(total / curvature[Math.floor(index / classCount)]));
}

/** The objective, divided by C and the total weight. The bias comes after the last column. */
function penalisedLoss({ rows, labels, weights, targets, classCount }: TrainingSet, C: number): Objective {
  const { offsets, indices, values } = rows;
  const biasStart = rows.columnCount * classCount;
  const total = sum(weights);
  const penalty = 1 / (C * total);
  const scores = new Float64Array(classCount);
  return (parameters, gradient) => {
    let loss = 0;
    for (let i = 0; i < biasStart; i++) {
      gradient[i] = penalty * parameters[i];
      loss += 0.5 * gradient[i] * parameters[i];
    }
    gradient.fill(0, biasStart);
    for (let row = 0; row < rows.rowCount; row++) {
      const [start, end] = [offsets[row], offsets[row + 1]];
      for (let c = 0; c < classCount; c++) {
        let logit = parameters[biasStart + c];
        for (let entry = start; entry < end; entry++)
          logit += values[entry] * parameters[indices[entry] * classCount + c];
        scores[c] = logit;
      }
      softmax(scores);
      const weight = weights[row] / total;
      for (let c = 0; c < classCount; c++) {
        const target = targets ? targets[row * classCount + c] : Number(c === labels[row]);
        if (target > 0) loss -= weight * target * Math.log(scores[c] + Number.MIN_VALUE);
        const error = weight * (scores[c] - target);
        gradient[biasStart + c] += error;
        for (let entry = start; entry < end; entry++)
          gradient[indices[entry] * classCount + c] += error * values[entry];
      }
    }
    return loss;
  };
}
