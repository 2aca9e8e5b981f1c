import fc from "fast-check";
import { expect, test } from "vitest";
import { minimise } from "./lbfgs.js";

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
      const point = minimise(bowl(axes), new Float64Array(axes.length), { iterations: 1000, tolerance: 1e-6 });
      expect([...point]).toEqual(axes.map(({ centre }) => expect.closeTo(centre, 5)));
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
  expect(minimise(steep, new Float64Array(1), { iterations: 100, tolerance: 1e-6 })[0]).toBeCloseTo(Math.LN2 / 1000, 8);
});

test("stops after the given iterations, and at once at the optimum", () => {
  const axes = [1, 10, 100, 1000].map((stiffness) => ({ stiffness, centre: 1 }));
  const reported = [];
  const stopping = { iterations: 3, tolerance: 1e-9, onIteration: (done) => reported.push(done) };
  minimise(bowl(axes), new Float64Array(4), stopping);
  minimise(bowl(axes), new Float64Array(4).fill(1), stopping);
  expect(reported).toEqual([1, 2, 3]);
});
