import { sum } from "../../math/vector.js";
import { Coordinates } from "./coordinates.js";
import type { Solver } from "./machine.js";

/** Alternating least squares (Rendle 2012, algorithm 2): each parameter in turn goes to its optimum. */
export const als: Solver = (regression, settings, random, onIteration) => {
  const total = sum(regression.weights);
  const state = new Coordinates(regression, settings, random);
  for (let iteration = 0; iteration < settings.iterations; iteration++) {
    state.sweep((group, curvature, pull) => {
      const stiffness = curvature + settings.regularization[Math.min(group, 2)];
      return stiffness === 0 ? 0 : pull / stiffness;
    });
    onIteration(state.squaredError() / total);
  }
  return state.machine();
};
