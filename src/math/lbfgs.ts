import { addScaled, dot } from "./vector.js";

/** Returns the value at `point`, and writes the gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface Stopping {
  readonly iterations: number;
  /** Stop once no part of the gradient is larger than this. */
  readonly tolerance: number;
  readonly onIteration?: (iteration: number) => void;
}

/** One past step, and how it changed the gradient. */
interface Pair {
  readonly step: Float64Array;
  readonly change: Float64Array;
  /** step · change */
  readonly curvature: number;
  /** change · change */
  readonly changeSquared: number;
}

const memory = 5;

/** Minimises a smooth convex function from `point`, in place: L-BFGS (Nocedal and Wright 2006, algorithm 7.5). */
export function minimise(objective: Objective, point: Float64Array, stopping: Stopping): Float64Array {
  const vector = (): Float64Array => new Float64Array(point.length);
  const [gradient, direction] = [vector(), vector()];
  const history: Pair[] = [];
  let value = objective(point, gradient);
  for (let iteration = 0; iteration < stopping.iterations; iteration++) {
    if (!exceeds(gradient, stopping.tolerance)) break;
    const slope = findDirection(direction, gradient, history);
    const { step, change } = (history.length === memory && history.shift()) || { step: vector(), change: vector() };
    change.set(gradient);
    // Halve the step until it lowers the value enough (Armijo's rule).
    const before = value;
    let length = 1;
    addScaled(point, direction, -length);
    value = objective(point, gradient);
    while (!(value <= before - 1e-4 * length * slope) && length > 1e-10) {
      length /= 2;
      addScaled(point, direction, length);
      value = objective(point, gradient);
    }
    if (!(value < before)) {
      addScaled(point, direction, length);
      break;
    }
    const pair = finishPair(step, change, direction, -length, gradient);
    if (pair.curvature > 0) history.push(pair);
    stopping.onIteration?.(iteration + 1);
  }
  return point;
}

/**
 * The two-loop recursion (algorithm 7.4). Each update of the direction also takes the product that the next one needs,
 * which halves the passes over memory. Returns direction · gradient.
 */
function findDirection(direction: Float64Array, gradient: Float64Array, history: readonly Pair[]): number {
  direction.set(gradient);
  const last = history.at(-1);
  if (!last) return update(direction, gradient, 0, 1 / Math.sqrt(dot(gradient, gradient)), gradient);
  const shares = new Float64Array(history.length);
  let product = dot(last.step, direction);
  for (let i = history.length - 1; i >= 0; i--) {
    const { change, curvature } = history[i];
    shares[i] = product / curvature;
    const [scale, next] = i > 0 ? [1, history[i - 1].step] : [last.curvature / last.changeSquared, change];
    product = update(direction, change, -shares[i], scale, next);
  }
  for (const [i, { step, curvature }] of history.entries()) {
    product = update(direction, step, shares[i] - product / curvature, 1, history[i + 1]?.change ?? gradient);
  }
  return product;
}

/** Sets `target` to `scale · (target + factor · source)`, and returns its product with `next`. */
function update(target: Float64Array, source: Float64Array, factor: number, scale: number, next: Float64Array): number {
  let product = 0;
  for (let i = 0; i < target.length; i++) {
    const value = scale * (target[i] + factor * source[i]);
    target[i] = value;
    product += value * next[i];
  }
  return product;
}

/** Fills a pair whose `change` still holds the gradient before the step. */
function finishPair(
  step: Float64Array,
  change: Float64Array,
  direction: Float64Array,
  length: number,
  gradient: Float64Array,
): Pair {
  let curvature = 0;
  let changeSquared = 0;
  for (let i = 0; i < step.length; i++) {
    step[i] = length * direction[i];
    change[i] = gradient[i] - change[i];
    curvature += step[i] * change[i];
    changeSquared += change[i] * change[i];
  }
  return { step, change, curvature, changeSquared };
}

function exceeds(values: Float64Array, bound: number): boolean {
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) > bound) return true;
  return false;
}
