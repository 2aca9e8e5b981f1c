import type { Random } from "../../math/random.js";
import { range, sum } from "../../math/vector.js";
import { Descent } from "./descent.js";
import type { Solver } from "./machine.js";

/** Stochastic gradient descent (Rendle 2012, algorithm 1), with a share of the rows set aside to adapt the penalties. */
function descending(asideShare: number): Solver {
  return (regression, settings, random, onIteration) => {
    const descent = new Descent(regression, settings, random);
    const shuffled = random.shuffle(range(regression.rows.rowCount));
    const asideCount = Math.floor(asideShare * shuffled.length);
    for (let iteration = 0; iteration < settings.iterations; iteration++) {
      onIteration(descent.learn(resample(shuffled.subarray(asideCount), regression.weights, random), iteration));
      descent.adapt(shuffled.subarray(0, asideCount));
    }
    return descent.machine();
  };
}

export const sgd = descending(0);

/** After Rendle 2012, "Learning recommender systems with adaptive regularization". */
export const adaptiveSgd = descending(0.1);

/**
 * One pass in random order, in which each row comes as often as its weight says (systematic resampling). Multiplying a
 * step by the weight instead would overshoot on the rows of a rare class.
 */
function resample(rows: Int32Array, weights: Float64Array, random: Random): Int32Array {
  const stride = sum(Float64Array.from(rows, (row) => weights[row])) / rows.length;
  let index = -1;
  let ahead = (random.uniform() - 1) * stride;
  const drawn = rows.map(() => {
    for (ahead += stride; ahead >= 0 && index + 1 < rows.length; ) ahead -= weights[rows[++index]];
    return rows[Math.max(index, 0)];
  });
  return random.shuffle(drawn);
}
