// The answers at the top of a report: which group, and when.
import { sum } from "../math/vector.js";
import type { Focus, Slice } from "./data.js";

/** A share of fewer posts than this is shown as unsure, and leads no ranking that has a better candidate. */
export const enoughPosts = 20;

/** How many of the posts at `index` (a group, or a period) are of a focus. */
export interface Rate {
  readonly index: number;
  readonly count: number;
  readonly total: number;
  readonly share: number;
}

export function rateOf(counts: readonly number[], { series }: Pick<Focus, "series">, index = 0): Rate {
  const [count, total] = [sum(series.map((each) => counts[each])), sum(counts)];
  return { index, count, total, share: total === 0 ? 0 : count / total };
}

/** The z statistic of the pooled test of two proportions. */
export function lead(first: Pick<Rate, "count" | "total">, second: Pick<Rate, "count" | "total">): number {
  const pooled = (first.count + second.count) / (first.total + second.total);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / first.total + 1 / second.total));
  return error > 0 ? (first.count / first.total - second.count / second.total) / error : 0;
}

/** From the highest share down, with those of too few posts last. */
export function ranking(rows: readonly (readonly number[])[], focus: Pick<Focus, "series">): Rate[] {
  const isSure = ({ total }: Rate): number => Number(total >= enoughPosts);
  return rows
    .map((counts, index) => rateOf(counts, focus, index))
    .filter(({ total }) => total > 0)
    .sort((a, b) => isSure(b) - isSure(a) || b.share - a.share || b.total - a.total);
}

/** The next group, if chance could well explain the first one's lead over it. */
export function closeRival([first, second]: readonly Rate[]): Rate | undefined {
  const isComparable = second !== undefined && second.share <= first.share;
  return isComparable && lead(first, second) < 1.96 ? second : undefined;
}

/** Up to three periods above a slice's usual share, the highest first, and whether any is beyond chance. */
export function peaks(slice: Slice, focus: Pick<Focus, "series">): { rates: Rate[]; isClear: boolean } {
  const ranked = ranking(slice.byPeriod, focus);
  const [count, total] = [sum(ranked.map((rate) => rate.count)), sum(ranked.map((rate) => rate.total))];
  const above = ranked.filter(
    (rate) => rate.share > count / total && (rate.total >= enoughPosts || ranked[0].total < enoughPosts),
  );
  // The highest of n periods is high by chance alone: a normal tail beyond this z is under 0.05 / n.
  const beyondChance = Math.sqrt(2 * Math.log(ranked.length / 0.2));
  const clear = above.filter(
    (rate) => lead(rate, { count: count - rate.count, total: total - rate.total }) > beyondChance,
  );
  return { rates: (clear.length > 0 ? clear : above).slice(0, 3), isClear: clear.length > 0 };
}
