import { addScaled, dot } from "./vector.js";

/** Returns the value at `point`, and writes the gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface Stopping {
  readonly iterations: number;
  /** Stop once no part of the gradient is larger than this. */
  readonly tolerance: number;
  readonly onIteration?: (iteration: number) => void;
}

const memory = 8;

/** Minimises a smooth convex function from `point`, in place: L-BFGS (Nocedal and Wright 2006, algorithm 7.5). */
export function minimise(objective: Objective, point: Float64Array, stopping: Stopping): Float64Array {
  const vector = (): Float64Array => new Float64Array(point.length);
  const [gradient, direction] = [vector(), vector()];
  const history: { step: Float64Array; change: Float64Array; curvature: number; share: number }[] = [];
  let value = objective(point, gradient);
  for (let iteration = 0; iteration < stopping.iterations; iteration++) {
    if (!exceeds(gradient, stopping.tolerance)) break;
    direction.set(gradient);
    for (const pair of history.toReversed()) {
      pair.share = dot(pair.step, direction) / pair.curvature;
      addScaled(direction, pair.change, -pair.share);
    }
    const last = history.at(-1);
    const scale = last ? last.curvature / dot(last.change, last.change) : 1 / Math.sqrt(dot(gradient, gradient));
    for (let i = 0; i < direction.length; i++) direction[i] *= scale;
    for (const pair of history) {
      addScaled(direction, pair.step, pair.share - dot(pair.change, direction) / pair.curvature);
    }

    const { step, change } = (history.length === memory && history.shift()) || { step: vector(), change: vector() };
    change.set(gradient);
    // Halve the step until it lowers the value enough (Armijo's rule).
    const slope = dot(direction, gradient);
    const before = value;
    let length = 1;
    addScaled(point, direction, -length);
    value = objective(point, gradient);
    while (!(value <= before - 1e-4 * length * slope) && length > 1e-10) {
      length /= 2;
      addScaled(point, direction, length);
      value = objective(point, gradient);
    }
    if (!(value < before)) break;
    for (let i = 0; i < step.length; i++) {
      step[i] = -length * direction[i];
      change[i] = gradient[i] - change[i];
    }
    const curvature = dot(step, change);
    if (curvature > 0) history.push({ step, change, curvature, share: 0 });
    stopping.onIteration?.(iteration + 1);
  }
  return point;
}

function exceeds(values: Float64Array, bound: number): boolean {
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) > bound) return true;
  return false;
}
