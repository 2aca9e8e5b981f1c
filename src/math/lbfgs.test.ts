import fc from "fast-check";
import { expect, test } from "vitest";
import { minimise } from "./lbfgs.js";
import { SolverMemory } from "./solver-memory.js";

/** Minimises a function of arrays. */
function solve(objective, size, stopping) {
  const memory = new SolverMemory();
  const view = (address) => memory.workspace.floats.subarray(address, address + size);
  return minimise(memory, (point, gradient) => objective(view(point), view(gradient)), size, stopping);
}

/** Σ stiffness · (x - centre)² */
const bowl = (axes) => (point, gradient) =>
  axes.reduce((value, { stiffness, centre }, i) => {
    gradient[i] = 2 * stiffness * (point[i] - centre);
    return value + stiffness * (point[i] - centre) ** 2;
  }, 0);

test("finds the bottom of any bowl", () => {
  const axis = fc.record({ stiffness: fc.integer({ min: 1, max: 1000 }), centre: fc.integer({ min: -100, max: 100 }) });
  fc.assert(
    fc.property(fc.array(axis, { minLength: 1, maxLength: 30, size: "max" }), (axes) => {
      const point = solve(bowl(axes), axes.length, { iterations: 1000, tolerance: 1e-6 });
      expect([...point]).toEqual(axes.map(({ centre }) => expect.closeTo(centre, 3)));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("shortens a step that overflows", () => {
  // e^(1000x) - 2000x is least at ln(2) / 1000, and the first step, of length 1, gives infinity.
  const steep = ([x], gradient) => {
    gradient[0] = 1000 * Math.exp(1000 * x) - 2000;
    return Math.exp(1000 * x) - 2000 * x;
  };
  expect(solve(steep, 1, { iterations: 100, tolerance: 1e-6 })[0]).toBeCloseTo(Math.LN2 / 1000, 8);
});

test("stops after the given iterations, and at once at the optimum", () => {
  const axes = [1, 10, 100, 1000].map((stiffness) => ({ stiffness, centre: 1 }));
  const reported = [];
  const stopping = { iterations: 3, tolerance: 1e-9, onIteration: (done) => reported.push(done) };
  solve(bowl(axes), 4, stopping);
  solve(bowl([{ stiffness: 1, centre: 0 }]), 1, stopping);
  expect(reported).toEqual([1, 2, 3]);
});
