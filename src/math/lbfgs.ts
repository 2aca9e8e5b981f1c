import type { SolverMemory } from "./solver-memory.js";

/** Returns the value at the address `point`, and writes the gradient at the address `gradient`. */
export type Objective = (point: number, gradient: number) => number;

export interface Stopping {
  readonly iterations: number;
  /** Stop once no part of the gradient is larger than this. */
  readonly tolerance: number;
  readonly onIteration?: (iteration: number) => void;
}

/** One past step, and how it changed the gradient. */
interface Pair {
  readonly step: number;
  readonly change: number;
  /** step · change */
  readonly curvature: number;
  /** change · change */
  readonly changeSquared: number;
}

const pairCount = 5;
/** Values that differ by a smaller share cannot be told apart in 32 bits. */
const rounding = 1e-6;
/** So many steps in a row that lower nothing mean that 32 bits can give no more. */
const patience = 10;

/**
 * Minimises a smooth convex function of `size` numbers, from zero: L-BFGS (Nocedal and Wright 2006, algorithm 7.5).
 * The result is a view that lasts as long as the memory.
 */
export function minimise(memory: SolverMemory, objective: Objective, size: number, stopping: Stopping): Float32Array {
  const { kernels } = memory;
  const count = Math.ceil(size / 16) * 16;
  const spare = Array.from({ length: 2 * pairCount + 4 }, () => memory.allocate(count));
  const take = (): number => spare.pop() as number;
  const history: Pair[] = [];
  let [point, gradient] = [take(), take()];
  let value = objective(point, gradient);
  let [least, stalled] = [value, 0];
  for (let iteration = 0; iteration < stopping.iterations && stalled < patience; iteration++) {
    if (!kernels.exceeds(gradient, count, stopping.tolerance)) break;
    const direction = take();
    const slope = findDirection(memory, direction, gradient, history, count);
    for (const { step, change } of history.splice(0, history.length + 1 - pairCount)) spare.push(step, change);
    const [next, nextGradient] = [take(), take()];
    const before = value;
    let length = 1;
    // Halve the step until it lowers the value enough (Armijo's rule). Where rounding hides that, the slope at its end
    // tells (Hager and Zhang 2005, eq. 4.1).
    for (; length > 1e-10; length /= 2) {
      kernels.combine(next, point, 1, direction, -length, next, count);
      value = objective(next, nextGradient);
      if (value <= before - 1e-4 * length * slope) break;
      if (value <= before + rounding * Math.abs(before) && kernels.dot(nextGradient, direction, count) >= -0.8 * slope)
        break;
    }
    if (length <= 1e-10) break;
    const changeSquared = kernels.combine(gradient, nextGradient, 1, gradient, -1, gradient, count);
    const curvature = kernels.combine(direction, direction, -length, direction, 0, gradient, count);
    if (curvature > 0 && changeSquared > 0)
      history.push({ step: direction, change: gradient, curvature, changeSquared });
    else spare.push(direction, gradient);
    spare.push(point);
    [point, gradient] = [next, nextGradient];
    [least, stalled] = value < least ? [value, 0] : [least, stalled + 1];
    stopping.onIteration?.(iteration + 1);
  }
  return memory.workspace.floats.subarray(point, point + size);
}

/**
 * The two-loop recursion (algorithm 7.4). Each update of the direction also takes the product that the next one needs,
 * which halves the passes over memory. Returns direction · gradient.
 */
function findDirection(
  { kernels }: SolverMemory,
  direction: number,
  gradient: number,
  history: readonly Pair[],
  count: number,
): number {
  const last = history.at(-1);
  if (!last) {
    return kernels.combine(
      direction,
      gradient,
      1 / Math.sqrt(kernels.dot(gradient, gradient, count)),
      gradient,
      0,
      gradient,
      count,
    );
  }
  const shares = new Float64Array(history.length);
  let product = kernels.dot(last.step, gradient, count);
  for (let i = history.length - 1, from = gradient; i >= 0; i--, from = direction) {
    const { change, curvature } = history[i];
    shares[i] = product / curvature;
    const [scale, next] = i > 0 ? [1, history[i - 1].step] : [last.curvature / last.changeSquared, change];
    product = kernels.combine(direction, from, scale, change, -scale * shares[i], next, count);
  }
  for (const [i, { step, curvature }] of history.entries()) {
    const next = history[i + 1]?.change ?? gradient;
    product = kernels.combine(direction, direction, 1, step, shares[i] - product / curvature, next, count);
  }
  return product;
}
