import { drawGamma } from "./gamma.js";
import type { Random } from "./random.js";
import { sum } from "./vector.js";

/** The successes among `count` trials. Halving by the median trial (Knuth, TAOCP 3.4.1 F) takes logarithmic time. */
export function binomial(count: number, chance: number, random: Random): number {
  if (count * Math.min(chance, 1 - chance) < 16) {
    return chance > 0.5 ? count - byWaiting(count, 1 - chance, random) : byWaiting(count, chance, random);
  }
  const rank = 1 + Math.floor(count / 2);
  const below = drawGamma(random, rank);
  const median = below / (below + drawGamma(random, count + 1 - rank));
  if (median >= chance) return binomial(rank - 1, chance / median, random);
  return rank + binomial(count - rank, (chance - median) / (1 - median), random);
}

/** Jumps from one success to the next, which is quick where they are few. */
function byWaiting(count: number, chance: number, random: Random): number {
  if (chance <= 0) return 0;
  const logFailure = Math.log1p(-chance);
  for (let successes = 0, trials = 0; ; successes++) {
    trials += 1 + Math.floor(Math.log(1 - random.uniform()) / logFailure);
    if (trials > count) return successes;
  }
}

/** Draws as many items as were counted, with replacement, and counts them again. */
export function resampleCounts(counts: readonly number[], random: Random): number[] {
  let mass = sum(counts);
  let left = mass;
  return counts.map((count) => {
    const drawn = count === 0 ? 0 : binomial(left, count / mass, random);
    left -= drawn;
    mass -= count;
    return drawn;
  });
}
