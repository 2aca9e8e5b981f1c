// Shares, and how far chance could move them.
import { sum } from "../../math/vector.js";
import type { Counts, Estimate, Focus, Proportion, Slice } from "../data.js";

const z95 = 1.959964;

export type Rate = Proportion & Estimate;

/** Wilson's (1927) interval of a share of `total` posts. */
export function wilson(share: number, total: number): Estimate {
  if (total === 0) return { share: 0, low: 0, high: 1 };
  const slack = z95 ** 2 / total;
  const centre = (share + slack / 2) / (1 + slack);
  const half = Math.sqrt(share * (1 - share) * slack + slack ** 2 / 4) / (1 + slack);
  return { share, low: share === 0 ? 0 : centre - half, high: share === 1 ? 1 : centre + half };
}

export const withInterval = ({ count, total }: Proportion): Rate => ({ count, total, ...wilson(count / total, total) });

export function rateOf(counts: Counts, { labels }: Pick<Focus, "labels">): Rate {
  return withInterval({ count: sum(labels.map((label) => counts[label])), total: sum(counts) });
}

/** What a slice's best estimates come from. */
export type Basis = "given" | "corrected" | "predicted";

export const basisOf = ({ given, corrected }: Slice): Basis =>
  given ? "given" : corrected ? "corrected" : "predicted";

/** The number of posts that a slice's best estimates are of. */
export const coveredIn = ({ covered, counts }: Slice): number => covered ?? sum(counts);

/** The best estimate of a focus's share. Its `count` is never a corrected one. */
export function bestRate(slice: Slice, focuses: readonly Focus[], focus: number): Rate {
  const { counts, given, corrected } = slice;
  return { ...rateOf(given ?? counts, focuses[focus]), ...corrected?.[focus], total: coveredIn(slice) };
}

/** Whether the first share is above the second, by Newcombe's (1998) interval of their difference. */
export const isAhead = (first: Estimate, second: Estimate): boolean =>
  first.share - second.share > Math.hypot(first.share - first.low, second.high - second.share);

/**
 * By how many standard errors the first share is above the second: the pooled test of two proportions, with Yates's
 * correction, without which a handful of posts would pass for evidence.
 */
export function lead(first: Proportion, second: Proportion): number {
  const pooled = (first.count + second.count) / (first.total + second.total);
  const weight = 1 / first.total + 1 / second.total;
  const error = Math.sqrt(pooled * (1 - pooled) * weight);
  const gap = first.count / first.total - second.count / second.total;
  return error > 0 ? (Math.sign(gap) * Math.max(0, Math.abs(gap) - weight / 2)) / error : 0;
}

/**
 * The `lead` that chance gives to any of some `tests` only one time in twenty, by Bonferroni's bound. The normal
 * quantile is Abramowitz and Stegun's 26.2.23.
 */
export function beyondChance(tests: number): number {
  const t = Math.sqrt(-2 * Math.log(0.05 / Math.max(1, tests)));
  return t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
}
