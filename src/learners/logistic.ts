import { z } from "zod";
import { minimise, type Objective } from "../math/lbfgs.js";
import { SolverMemory } from "../math/solver-memory.js";
import type { SparseMatrix } from "../math/sparse.js";
import { sum } from "../math/vector.js";
import { contrastFactors } from "./contrast.js";
import { defineLearner, type TrainingSet } from "./learner.js";
import { type LinearModel, softmaxScorer, startingModel, taughtClasses, weightSpread } from "./linear.js";

/** The kernels take four classes at once. */
const paddedWidth = (classCount: number): number => 4 * Math.ceil(classCount / 4);

export const solverOptions = z.strictObject({
  C: z.number().min(1e-12).max(1e12).default(1),
  iterations: z.int().min(1).max(100_000).default(300),
  tolerance: z.number().positive().default(1e-3),
});

/** Multinomial logistic regression: minimises `C · Σ weight · loss + ½ |w - start|²`, the bias unpenalised. */
export const logistic = defineLearner({
  options: solverOptions.extend({
    /** How much lighter the penalty is on columns that tell the classes apart by their counts alone. */
    contrast: z.number().min(0).max(2).default(0),
  }),
  readsScores: true,
  fit(data, { C, iterations, tolerance, contrast }, { progress }): LinearModel {
    const { classCount } = data;
    const width = paddedWidth(classCount);
    const factors = contrast > 0 ? contrastFactors(data, contrast) : undefined;
    const { indices, values } = data.rows;
    const rows = {
      ...data.rows,
      values: factors ? values.map((value, entry) => value * factors[indices[entry]]) : values,
    };
    const scales = columnScales({ ...data, rows }, C);
    const { weights, bias } = startingModel(data);
    const memory = new SolverMemory();
    const loss = penalisedLoss(memory, { ...data, rows }, startingLogits(data, { weights, bias }), C, scales);
    const onIteration = (done: number): void => progress("logistic regression", done, iterations);
    const change = minimise(memory, loss, scales.length * width, { iterations, tolerance, onIteration });
    for (let column = 0; column < rows.columnCount; column++) {
      const unit = scales[column] * (factors?.[column] ?? 1);
      for (let c = 0; c < classCount; c++) weights[column * classCount + c] += change[column * width + c] * unit;
    }
    for (let c = 0; c < classCount; c++) bias[c] += change[rows.columnCount * width + c] * scales[rows.columnCount];
    return { weights, bias };
  },
  scorer: softmaxScorer,
  influence: weightSpread,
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

/** The logit of a class that takes no part in the fit. */
const ruledOut = -1e30;

/**
 * Each row's logits before training, padded. A class that the start knows and no row teaches is left out, or the fit
 * would learn never to predict it. The others' changes sum to zero, so its own weights stay true beside them.
 */
function startingLogits(data: TrainingSet, { weights, bias }: LinearModel): Float32Array {
  const { rows, classCount, start = [], previous } = data;
  const { rowCount, offsets, indices, values } = rows;
  const width = paddedWidth(classCount);
  const logits = new Float32Array(rowCount * width).fill(ruledOut);
  taughtClasses(data).forEach((isTaught, c) => {
    const isKnown = previous ? previous.classes[c] >= 0 : start.some(({ label }) => label === c);
    if (isKnown && !isTaught) return;
    for (let row = 0; row < rowCount; row++) {
      let logit = bias[c];
      const end = isKnown ? offsets[row + 1] : 0;
      for (let entry = offsets[row]; entry < end; entry++)
        logit += values[entry] * weights[indices[entry] * classCount + c];
      logits[row * width + c] = logit;
    }
  });
  return logits;
}

/**
 * The objective, divided by C and the total weight, of the change from the starting weights in units of `scales`. The
 * bias comes last.
 */
function penalisedLoss(
  memory: SolverMemory,
  { rows, labels, weights, scores, classCount }: TrainingSet,
  before: Float32Array,
  C: number,
  scales: Float64Array,
): Objective {
  const { rowCount, columnCount } = rows;
  const width = paddedWidth(classCount);
  const total = sum(weights);
  const { offsets, entries } = storeRows(memory, rows, scales, width);
  const [margins, targets, logits] = [0, 1, 2].map(() => memory.allocate(rowCount * width));
  const penalties = memory.allocate(scales.length);
  const { floats } = memory.workspace;
  floats.set(before, margins);
  for (let column = 0; column < columnCount; column++) floats[penalties + column] = scales[column] ** 2 / (C * total);
  for (let row = 0; row < rowCount; row++) {
    for (let c = 0; c < classCount; c++) {
      const target = scores ? scores[row * classCount + c] : Number(c === labels[row]);
      floats[targets + row * width + c] = (target * weights[row]) / total;
    }
  }
  const { kernels } = memory;
  return (point, gradient) => {
    kernels.sparseLogits(logits, margins, offsets, entries, rowCount, width, point);
    const loss = kernels.crossEntropy(logits, targets, rowCount, width);
    const penalty = kernels.penalise(gradient, point, penalties, scales.length, width);
    kernels.sparseGradient(gradient, logits, offsets, entries, rowCount, width);
    return loss + penalty;
  };
}

/** Stores the scaled rows as the kernels read them, each with a last entry for the bias. */
function storeRows(
  memory: SolverMemory,
  rows: SparseMatrix,
  scales: Float64Array,
  width: number,
): { offsets: number; entries: number } {
  const { rowCount, columnCount, indices, values } = rows;
  const offsets = memory.allocate(rowCount + 1);
  const entries = memory.allocate(2 * (indices.length + rowCount));
  const { floats, integers } = memory.workspace;
  for (let row = 0, at = entries; row < rowCount; row++) {
    const end = rows.offsets[row + 1];
    for (let entry = rows.offsets[row]; entry <= end; entry++) {
      const column = entry < end ? indices[entry] : columnCount;
      integers[at++] = column * width * Float32Array.BYTES_PER_ELEMENT;
      floats[at++] = (entry < end ? values[entry] : 1) * scales[column];
    }
    integers[offsets + row + 1] = end + row + 1;
  }
  return { offsets, entries };
}
