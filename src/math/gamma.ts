import type { Random } from "./random.js";

/** A draw from the gamma distribution with this shape and a scale of 1 (Marsaglia and Tsang 2000). */
export function drawGamma(random: Random, shape: number): number {
  if (shape < 1) return drawGamma(random, shape + 1) * (1 - random.uniform()) ** (1 / shape);
  const d = shape - 1 / 3;
  for (;;) {
    const x = random.normal();
    const v = (1 + x / Math.sqrt(9 * d)) ** 3;
    // Written so that a shape that is not a number ends the loop too.
    if (!(v <= 0 || Math.log(1 - random.uniform()) >= (x * x) / 2 + d * (1 - v + Math.log(v)))) return d * v;
  }
}
