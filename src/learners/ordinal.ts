import { SenttwiError } from "../errors.js";
import { minimise, type Objective } from "../math/lbfgs.js";
import { SolverMemory } from "../math/solver-memory.js";
import { softmax, sum } from "../math/vector.js";
import { defineLearner, type Previous, type TrainingSet } from "./learner.js";
import { taughtClasses } from "./linear.js";
import { columnScales, solverOptions } from "./logistic.js";

interface OrdinalModel {
  readonly weights: Float32Array;
  /** A row is above class k with probability `sigmoid(weights · row - thresholds[k])`. */
  readonly thresholds: Float32Array;
}

const sigmoid = (value: number): number => 1 / (1 + Math.exp(-value));

/**
 * Ordinal regression with the all-threshold logistic loss (Rennie and Srebro 2005). Its label is the median class,
 * which has the least expected absolute error.
 */
export const ordinal = defineLearner({
  options: solverOptions,
  fit(data, { C, iterations, tolerance }, { progress }): OrdinalModel {
    if (!data.positions) {
      throw new SenttwiError(
        "The ordinal learner needs labels with an order.\nLabel the posts with numbers, such as -2 to 2 or 1 to 5.",
      );
    }
    const { columnCount } = data.rows;
    const scales = columnScales(data, C);
    const onIteration = (done: number): void => progress("ordinal regression", done, iterations);
    const centre = data.previous ? earlierParameters(data, data.previous) : startingSlopes(data);
    const memory = new SolverMemory();
    const loss = allThresholdLoss(memory, data, C, scales, centre);
    const change = minimise(memory, loss, centre.length, { iterations, tolerance, onIteration });
    const fitted = change.map((value, index) => centre[index] + value * scales[Math.min(index, columnCount)]);
    return { weights: fitted.slice(0, columnCount), thresholds: fitted.slice(columnCount).sort() };
  },
  scorer:
    ({ weights, thresholds }) =>
    ({ indices, values }, out) => {
      let position = 0;
      for (let entry = 0; entry < indices.length; entry++) position += values[entry] * weights[indices[entry]];
      // Each threshold passed multiplies the odds of the next class, so the largest score is the median's.
      out[0] = 0;
      for (let k = 0; k < thresholds.length; k++) out[k + 1] = out[k] + position - thresholds[k];
      softmax(out);
    },
  influence: ({ weights }, column) => Math.abs(weights[column]),
});

/** An earlier fit's weights and, on the same scale, its thresholds. */
function earlierParameters({ classCount }: TrainingSet, { fitted, columns }: Previous): Float64Array {
  const { weights, thresholds } = fitted as OrdinalModel;
  const parameters = new Float64Array(columns.length + classCount - 1);
  columns.forEach((old, column) => (parameters[column] = old < 0 ? 0 : weights[old]));
  if (thresholds.length === classCount - 1) parameters.set(thresholds, columns.length);
  return parameters;
}

/** One weight a column has to do for all classes: the slope of the least-squares line through its starting weights. */
function startingSlopes({ rows, classCount, start = [] }: TrainingSet): Float64Array {
  const slopes = new Float64Array(rows.columnCount + classCount - 1);
  const middle = (classCount - 1) / 2;
  const squares = (classCount * (classCount ** 2 - 1)) / 12;
  for (const { column, label, weight } of start) slopes[column] += (weight * (label - middle)) / squares;
  return slopes;
}

/** The objective, of the change from `centre` in units of `scales`. The thresholds come after the last column. */
function allThresholdLoss(
  { workspace }: SolverMemory,
  data: TrainingSet,
  C: number,
  scales: Float64Array,
  centre: Float64Array,
): Objective {
  const { rows, labels, weights, classCount, previous } = data;
  const { offsets, indices, values, rowCount, columnCount } = rows;
  // A class that no row teaches would be squeezed out between its thresholds.
  const keepsThresholds = previous?.classes.every((old) => old >= 0) && taughtClasses(data).includes(false);
  const total = sum(weights);
  const parameters = new Float64Array(columnCount + classCount - 1);
  const gradient = new Float64Array(parameters.length);
  return (point, out) => {
    const { floats } = workspace;
    let loss = 0;
    for (let i = 0; i < parameters.length; i++) {
      const distance = floats[point + i] * scales[Math.min(i, columnCount)];
      parameters[i] = centre[i] + distance;
      gradient[i] = i < columnCount ? distance / C : 0;
      loss += (gradient[i] * distance) / 2;
    }
    for (let row = 0; row < rowCount; row++) {
      let [position, slope] = [0, 0];
      for (let entry = offsets[row]; entry < offsets[row + 1]; entry++)
        position += values[entry] * parameters[indices[entry]];
      for (let k = 0; k < classCount - 1; k++) {
        const side = labels[row] > k ? 1 : -1;
        const right = sigmoid(side * (position - parameters[columnCount + k]));
        loss -= weights[row] * Math.log(right + Number.MIN_VALUE);
        slope -= weights[row] * side * (1 - right);
        gradient[columnCount + k] += weights[row] * side * (1 - right);
      }
      for (let entry = offsets[row]; entry < offsets[row + 1]; entry++)
        gradient[indices[entry]] += slope * values[entry];
    }
    if (keepsThresholds) gradient.fill(0, columnCount);
    for (let i = 0; i < gradient.length; i++)
      floats[out + i] = (gradient[i] * scales[Math.min(i, columnCount)]) / total;
    return loss / total;
  };
}
